//! The board and its teams: read, written and made smaller.

use turnwise_core::prelude::*;

use crate::loops;
use crate::team::{self, EMPTY, FEWEST_PEOPLE, HEAD, MIDDLE, TRACK, Team};

pub(crate) const SIDE: Quantity = Quantity::new(text!("side-n"), 3..=20);
pub(crate) const TEAMS: Quantity = Quantity::new(text!("teams-m"), 1..=5).counts(text!("teams"));
pub(crate) const ROUNDS: Quantity =
    Quantity::new(text!("rounds-k"), 1..=1000).counts(text!("rounds"));

#[derive(Clone, Debug)]
pub(crate) struct Playground {
    pub(crate) side: usize,
    pub(crate) rounds: usize,
    /// In the reading order of their heads.
    pub(crate) teams: Vec<Team>,
}

impl Playground {
    pub(crate) fn new(side: usize, rounds: usize, mut teams: Vec<Team>) -> Self {
        teams.sort_by_key(Team::head);
        Self { side, rounds, teams }
    }

    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let side = scanner.quantity(SIDE)?;
        let count_spot = scanner.spot();
        let count = scanner.quantity(TEAMS)?;
        let rounds = scanner.quantity(ROUNDS)?;
        let board_spot = scanner.spot();
        let board = scanner.digits(side, side, TRACK, |pos| text!("cell-at", pos))?;
        let teams = teams_on(&board).map_err(|fault @ Fault(pos, _)| {
            scanner.fault(board_spot.digit(pos.row * side + pos.col), fault)
        })?;
        let found = teams.len();
        require!(scanner, count_spot, found == count, "miscounted", found);
        Ok(Self { side, rounds, teams })
    }

    pub(crate) fn write(&self) -> String {
        let header = [self.side, self.teams.len(), self.rounds];
        Writer::new().line(header).grid(&team::board(self.side, &self.teams)).finish()
    }

    pub(crate) fn smaller(&self) -> Shrinker<'_, Self> {
        let resized = |team: &Team| {
            let team = team.clone();
            lower(team.size, FEWEST_PEOPLE).map(move |size| Team { size, ..team.clone() })
        };
        // A cut changes where every later ball flies. Many rounds give a mistake another chance to
        // show, so they are lowered only afterwards.
        Shrinker::of(self)
            .drop_items(|ground| &mut ground.teams)
            .or(Cut::of_square(self.side, SIDE.least).filter_map(|cut| self.after(cut)))
            .or(self.on_smallest_board())
            .lower(|ground| &mut ground.rounds, ROUNDS.least)
            .change_items(|ground| &mut ground.teams, resized)
    }

    fn after(&self, cut: Cut) -> Option<Self> {
        let shortened = |team: &Team| {
            let mut track: Vec<Pos> = cut.places(&team.track);
            track.dedup();
            if track.first() == track.last() {
                track.pop();
            }
            // The gap is kept where it can be, since a full loop must stay full.
            let size = track.len().saturating_sub(team.gap()).max(FEWEST_PEOPLE);
            (size <= track.len()).then_some(Team { track, size })
        };
        let teams = self.teams.iter().map(shortened).collect::<Option<_>>()?;
        Some(Self::new(self.side - 1, self.rounds, teams))
    }

    /// A lone team, from each start round the smallest board. Cuts cannot undo a winding loop.
    fn on_smallest_board(&self) -> impl Iterator<Item = Self> {
        let ring = loops::outline(SIDE.least, &[Pos::new(1, 1)]).expect("a loop round the centre");
        let gap = match &self.teams[..] {
            [team] => Some(team.gap().min(ring.len() - FEWEST_PEOPLE)),
            _ => None,
        };
        let first = gap.map(|gap| Team { size: ring.len() - gap, track: ring.clone() });
        let starts = std::iter::successors(first, |team| {
            let mut next = team.clone();
            next.advance();
            Some(next)
        });
        starts.take(ring.len()).map(|team| Self::new(SIDE.least, self.rounds, vec![team]))
    }
}

/// A cell that breaks a guarantee, and how.
struct Fault(Pos, Box<dyn Worded>);

impl Worded for Fault {
    fn worded(&self, lang: Lang) -> String {
        self.1.worded(lang)
    }
}

fn fault(pos: Pos, words: impl Worded + 'static) -> Fault {
    Fault(pos, Box::new(words))
}

fn teams_on(board: &Grid<u8>) -> Result<Vec<Team>, Fault> {
    let is_track = board.map(|&mark| mark != EMPTY);
    if let Some((pos, count)) = loops::first_flaw(&is_track) {
        return Err(fault(pos, text!("not-a-loop", pos, count)));
    }
    let heads = board.find_all(|&mark| mark == HEAD).into_iter();
    let teams: Vec<Team> =
        heads.map(|head| team_behind(head, board, &is_track)).collect::<Result<_, _>>()?;
    let known = team::board(board.rows(), &teams);
    match board.positions().find(|&pos| board[pos] != known[pos]) {
        Some(pos) => Err(fault(pos, text!("headless", pos))),
        None => Ok(teams),
    }
}

fn team_behind(head: Pos, board: &Grid<u8>, is_track: &Grid<bool>) -> Result<Team, Fault> {
    let second = board
        .neighbours(head)
        .find(|&pos| board[pos] == MIDDLE)
        .ok_or_else(|| fault(head, text!("no-middle", head)))?;
    let track = loops::follow(is_track, head, second);
    let middles = track[1..].iter().take_while(|&&pos| board[pos] == MIDDLE).count();
    let team = Team { size: track.len().min(middles + 2), track };
    let stray = team.marks().find(|&(pos, mark)| board[pos] != mark);
    stray.map_or(Ok(team), |(pos, mark)| Err(fault(pos, text!("out-of-order", mark, pos))))
}
