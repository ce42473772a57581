//! Links the puzzles. A crate that no code names is left out of the program and never registers.

use turnwise_ancient_ruins as _;
use turnwise_battleground as _;
use turnwise_blizzard as _;
use turnwise_bread_run as _;
use turnwise_fishing_king as _;
use turnwise_hide_and_seek as _;
use turnwise_magic_forest as _;
use turnwise_maze as _;
use turnwise_maze_runner as _;
use turnwise_medusa as _;
use turnwise_monomino_domino as _;
use turnwise_monopoly as _;
use turnwise_monopoly_codetree as _;
use turnwise_pacman as _;
use turnwise_royal_knights as _;
use turnwise_rudolph as _;
use turnwise_start_taxi as _;
use turnwise_tail_catch as _;
use turnwise_tree_kill as _;
use turnwise_turrets as _;
use turnwise_unknown_space as _;
