//! Tree Kill: trees grow and spread, and each year one diagonal spray kills as many as it can.

mod events;
mod frames;
mod generate;
mod input;
mod mistakes;
mod model;
mod solve;

use turnwise_core::prelude::*;

use input::{DURATION, Plan, REACH, YEARS};

struct TreeKill;

turnwise_core::register!(TreeKill);

impl Puzzle for TreeKill {
    type Input = Plan;
    type Answer = i64;

    const INFO: Info = Info::new("tree-kill", Text::new("Tree Kill", "나무박멸"))
        .aliases(&["tree-kill-all"])
        .origin("Codetree")
        .exam(2022, Half::First, Session::Afternoon)
        .limits(Limits::CODETREE);
    const BOARD_FORMAT: Option<Text> = Some(text!("board-format"));

    fn parse(scanner: &mut Scanner) -> Result<Plan, InputError> {
        Plan::parse(scanner)
    }

    fn solve(plan: &Plan) -> i64 {
        solve::killed(plan)
    }

    fn write(plan: &Plan) -> Option<String> {
        Some(plan.write())
    }

    fn model(plan: &Plan, trace: &mut Trace) -> Option<i64> {
        Some(model::RIGHT.play(plan, trace))
    }

    fn profiles() -> Vec<Profile<Plan>> {
        generate::profiles()
    }

    fn smaller(plan: &Plan) -> impl Iterator<Item = Plan> {
        plan.smaller()
    }

    fn mistakes() -> Vec<Mistake<Plan, i64>> {
        mistakes::all()
    }

    fn unsettled(plan: &Plan) -> Option<Text> {
        plan.cells
            .cells()
            .iter()
            .all(|cell| cell.trees() == 0)
            .then_some(text!("unsettled-treeless"))
    }

    fn describe(plan: &Plan, lang: Lang) -> Option<String> {
        let amounts = [(YEARS, plan.years), (REACH, plan.reach), (DURATION, plan.duration)];
        Some(described(lang, (plan.side(), plan.side()), amounts))
    }
}
