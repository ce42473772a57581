//! Links the puzzles. A crate that no code names is left out of the program and never registers.

use turnwise_fishing_king as _;
use turnwise_maze as _;
use turnwise_monopoly as _;
use turnwise_monopoly_codetree as _;
