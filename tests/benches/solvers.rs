//! Times parsing, solver and model for every registered puzzle on its heavy profiles.

use std::fmt;

use divan::Bencher;
use turnwise_core::{Entry, Instance, Random, Stage, Trace};

fn main() {
    divan::main();
}

struct Workload {
    puzzle: &'static Entry,
    profile: &'static str,
    input: Instance,
}

impl fmt::Display for Workload {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {}", self.puzzle.info().id, self.profile)
    }
}

fn workloads() -> impl Iterator<Item = Workload> {
    turnwise::puzzles().into_iter().flat_map(|puzzle| {
        let heavy = puzzle.profiles().into_iter().filter(|profile| profile.stage() == Stage::Heavy);
        heavy.map(move |profile| Workload {
            puzzle,
            profile: profile.name(),
            input: profile.generate(&mut Random::new(0, Random::FULL_SCALE)),
        })
    })
}

#[divan::bench(args = workloads(), min_time = 0.1)]
fn parsing(bencher: Bencher, workload: &Workload) {
    let bytes = workload.input.text().as_bytes();
    bencher.bench_local(|| workload.puzzle.read(bytes));
}

#[divan::bench(args = workloads(), min_time = 0.1)]
fn solver(workload: &Workload) -> String {
    workload.input.solve()
}

#[divan::bench(args = workloads(), max_time = 1)]
fn model(workload: &Workload) -> Option<String> {
    workload.input.model(&mut Trace::silent())
}
