//! The starting position, read and written.

use turnwise_core::{Direction, Grid, InputError, Pos, Scanner, spaced};

pub(crate) const MAX_SIDE: usize = 20;
pub(crate) const MAX_MARK_TURNS: usize = 1000;

/// A game before its first turn.
#[derive(Clone, Debug)]
pub struct Game {
    pub(crate) side: usize,
    /// K: how many turns a mark lasts.
    pub(crate) mark_turns: usize,
    /// Player 1 first.
    pub(crate) players: Vec<Player>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Player {
    pub(crate) start: Pos,
    pub(crate) facing: Direction,
    /// For each facing, the directions from most to least wanted.
    pub(crate) priorities: [[Direction; 4]; 4],
}

impl Game {
    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let side = scanner.number(2..=MAX_SIDE, "the board's side N")?;
        let count = scanner.number(2..=side * side, "the number of players M")?;
        let mark_turns = scanner.number(1..=MAX_MARK_TURNS, "the turns K that a mark lasts")?;

        let starts = parse_starts(scanner, side, count)?;
        let mut players = Vec::with_capacity(count);
        for (number, start) in (1..).zip(starts) {
            let code: usize =
                scanner.number(1..=4, format_args!("the facing of player {number}"))?;
            players.push(Player {
                start,
                facing: Direction::ALL[code - 1],
                priorities: [Direction::ALL; 4],
            });
        }
        for (number, player) in (1..).zip(&mut players) {
            for facing in Direction::ALL {
                player.priorities[facing as usize] = parse_priorities(scanner, number, facing)?;
            }
        }
        Ok(Self { side, mark_turns, players })
    }

    pub(crate) fn write(&self) -> String {
        let code = |direction: Direction| direction as usize + 1;
        let mut board = Grid::new(self.side, self.side, 0);
        for (number, player) in (1..).zip(&self.players) {
            board[player.start] = number;
        }
        let mut text =
            spaced([self.side, self.players.len(), self.mark_turns]) + &board.to_string();
        text += &spaced(self.players.iter().map(|player| code(player.facing)));
        text.extend(
            self.players
                .iter()
                .flat_map(|player| player.priorities)
                .map(|row| spaced(row.map(code))),
        );
        text
    }
}

/// Reads the grid, and returns where each player stands.
fn parse_starts(scanner: &mut Scanner, side: usize, count: usize) -> Result<Vec<Pos>, InputError> {
    let first_cell = scanner.spot();
    let spot = |pos: Pos| first_cell.plus(pos.row * side + pos.col);
    let mut taken = Grid::new(side, side, false);
    let mut starts = vec![None; count];
    for pos in taken.positions() {
        let number = scanner.number(0..=count, format_args!("the player on cell {pos}"))?;
        let Some(index) = number.checked_sub(1) else { continue };
        if let Some(earlier) = starts[index].replace(pos) {
            let line = scanner.line(spot(earlier));
            let message =
                format!("player {number} stands on {pos}, and also on {earlier} (line {line})");
            return Err(scanner.refuse(spot(pos), message));
        }
        taken[pos] = true;
    }
    let check = |(number, start): (usize, Option<Pos>)| match start {
        Some(pos) if taken.neighbours(pos).any(|next| !taken[next]) => Ok(pos),
        Some(pos) => {
            Err(scanner
                .refuse(spot(pos), format!("player {number} must start next to an empty cell")))
        }
        None => Err(scanner.refuse(
            first_cell,
            format!(
                "player {number} is missing from this grid, which must hold each of 1 to {count}"
            ),
        )),
    };
    (1..).zip(starts).map(check).collect()
}

#[inline]
fn parse_priorities(
    scanner: &mut Scanner,
    number: usize,
    facing: Direction,
) -> Result<[Direction; 4], InputError> {
    let first = scanner.spot();
    let mut order = Direction::ALL;
    let mut listed = [false; 4];
    for (rank, direction) in order.iter_mut().enumerate() {
        let code: usize = scanner.number(1..=4, format_args!("a priority of player {number}"))?;
        if std::mem::replace(&mut listed[code - 1], true) {
            let facing = facing.name().en;
            let message = format!(
                "player {number} lists direction {code} twice for facing {facing}: expected each of 1 to 4 once"
            );
            return Err(scanner.refuse(first.plus(rank), message));
        }
        *direction = Direction::ALL[code - 1];
    }
    Ok(order)
}
