//! The rules, step by step.
//!
//! The rules have everybody find their route afresh each minute. Cells only ever close, so the
//! best route stays the best until one of its own cells does, and only then is it searched again.

use turnwise_core::prelude::*;

use crate::game::{CutOff, Game, Town};
use crate::streets::{Cell, ORDER, Person, Streets};
use crate::{events, frames};

/// The steps of a minute. A mistake replaces one of them.
#[derive(Clone, Copy)]
pub(crate) struct Rules {
    /// Which of several equally good steps is preferred.
    pub(crate) order: [Direction; 4],
    pub(crate) minute: fn(&Rules, &mut Game, &mut Trace) -> Result<(), CutOff>,
    /// Brings a person's route up to date. It is left empty if there is none.
    pub(crate) steer: fn(&Rules, &Streets, &mut Person),
    pub(crate) choose_camp: fn(&Rules, &Streets, Pos) -> Option<Pos>,
    /// What a program does once a wrong rule has cut somebody off.
    pub(crate) when_cut_off: Conduct,
}

pub(crate) const RIGHT: Rules =
    Rules { order: ORDER, minute, steer, choose_camp, when_cut_off: Conduct::Unpredictable };

impl Rules {
    pub(crate) fn answer(&self, town: &Town, trace: &mut Trace) -> usize {
        self.play(town, trace).unwrap_or_else(|cut_off| {
            trace.derail(self.when_cut_off);
            cut_off.minute
        })
    }

    /// The minute in which the last person arrives.
    pub(crate) fn play(&self, town: &Town, trace: &mut Trace) -> Result<usize, CutOff> {
        let cells = town.camps.map(|&is_camp| if is_camp { Cell::Camp } else { Cell::Empty });
        let mut game = Game { town, minute: 0, streets: Streets { cells }, people: Vec::new() };
        frames::start(trace, &game);
        while !game.is_over() {
            trace.next_turn();
            game.minute += 1;
            (self.minute)(self, &mut game, trace)
                .inspect_err(|who| frames::cut_off(trace, &game, who))?;
        }
        events::end(trace, &game);
        Ok(game.minute)
    }

    /// Step 1.
    pub(crate) fn walk_all(&self, game: &mut Game, trace: &mut Trace) -> Result<(), CutOff> {
        (0..game.people.len()).try_for_each(|index| self.walk(game, index, trace))?;
        frames::walked(trace, game);
        Ok(())
    }

    pub(crate) fn walk(
        &self,
        game: &mut Game,
        index: usize,
        trace: &mut Trace,
    ) -> Result<(), CutOff> {
        let (streets, person) = (&game.streets, &mut game.people[index]);
        if person.has_arrived() {
            return Ok(());
        }
        events::before_step(trace, streets, person);
        let obstacle = if trace.is_watched() { streets.obstacle(person) } else { None };
        (self.steer)(self, streets, person);
        let cut_off = CutOff { number: person.number, minute: game.minute };
        let next = person.route.pop().ok_or(cut_off)?;
        frames::step(trace, streets, person, next, obstacle);
        person.pos = next;
        Ok(())
    }

    /// Step 3.
    pub(crate) fn set_out(&self, game: &mut Game, trace: &mut Trace) -> Result<(), CutOff> {
        let number = game.minute;
        let Some(&store) = game.town.stores.get(number - 1) else { return Ok(()) };
        let cut_off = CutOff { number, minute: game.minute };
        let camp = (self.choose_camp)(self, &game.streets, store).ok_or(cut_off)?;
        events::camp(trace, game, store, camp);
        frames::camp(trace, game, store, camp);
        game.streets.cells[camp] = Cell::Closed;
        game.people.push(Person { number, pos: camp, store, route: Vec::new() });
        trace.step(text!("set-out"), || frames::state(game).highlight([camp, store]));
        Ok(())
    }
}

fn minute(rules: &Rules, game: &mut Game, trace: &mut Trace) -> Result<(), CutOff> {
    rules.walk_all(game, trace)?;
    close_stores(game, trace);
    rules.set_out(game, trace)
}

/// Step 1. A search from the person finds the shortest route whose steps are the preferred ones.
pub(crate) fn steer(rules: &Rules, streets: &Streets, person: &mut Person) {
    if person.route.is_empty() || streets.obstacle(person).is_some() {
        let (is_open, is_store) = (|pos| streets.is_open(pos), |pos| pos == person.store);
        let search = streets.cells.search_until(person.pos, rules.order, is_open, is_store);
        let path = search.path_to(person.store);
        person.route = path.into_iter().flatten().skip(1).collect();
        person.route.reverse();
    }
}

/// Step 2.
pub(crate) fn close_stores(game: &mut Game, trace: &mut Trace) {
    let is_due = |person: &&Person| person.has_arrived() && game.streets.is_open(person.store);
    let stores: Vec<Pos> = game.people.iter().filter(is_due).map(|person| person.store).collect();
    for &store in &stores {
        game.streets.cells[store] = Cell::Closed;
    }
    if !stores.is_empty() {
        events::closed(trace, game, &stores);
        frames::closed(trace, game, &stores);
    }
}

/// Step 3. Among the nearest, the smallest row, then the smallest column.
fn choose_camp(rules: &Rules, streets: &Streets, store: Pos) -> Option<Pos> {
    streets.nearest_camps(&streets.search(store, rules.order)).min()
}
