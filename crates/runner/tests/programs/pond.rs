//! `pond` is fishing-king without the inputs on which a right program needs seconds. Tests that are
//! not about those inputs use it, and this test program then plays the command.

use std::process::{Command, ExitCode};
use std::sync::LazyLock;
use std::time::Duration;

use turnwise_core::__private::{include_dir, inventory};
use turnwise_core::prelude::*;
use turnwise_core::{Entry, Instance, Stage};

pub(crate) const POND: &str = "pond";
/// Its name on a judge like Codetree, where C++ gets [`SHORT_LIMIT`].
pub(crate) const LIGHT_POND: &str = "light-pond";
pub(crate) const SHORT_LIMIT: Duration = Duration::from_millis(250);

const AS_COMMAND: &str = "TURNWISE_TEST_COMMAND";
const CHEAP_LIMIT_PROFILES: [&str; 2] = ["far-edge", "largest-catch"];

static WHOLE: LazyLock<&Entry> = LazyLock::new(|| turnwise::puzzle("fishing-king").unwrap());
static CASES: include_dir::Dir =
    include_dir::include_dir!("$CARGO_MANIFEST_DIR/../puzzles/fishing-king/cases");

inventory::submit!(Entry::new::<Pond>(Text::new("", ""), &CASES));

/// The command, with this puzzle among the others.
pub(crate) fn command() -> Command {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.env(AS_COMMAND, "1");
    command
}

pub(crate) fn play_the_command() -> Option<ExitCode> {
    std::env::var_os(AS_COMMAND).map(|_| turnwise::main())
}

struct Pond;

impl Puzzle for Pond {
    type Input = Instance;
    type Answer = String;

    const INFO: Info = Info::new(POND, Text::new("Pond", "연못")).elsewhere(&[LIGHT_POND], {
        let mut limits = Limits::CODETREE;
        limits.time = SHORT_LIMIT;
        limits
    });
    const BOARD_FORMAT: Option<Text> = Some(Text::new("sizes", "크기"));

    fn parse(scanner: &mut Scanner) -> Result<Instance, InputError> {
        let mut number = || scanner.number(0..=10_000_usize, "a number");
        let (rows, cols, sharks) = (number()?, number()?, number()?);
        let mut text = format!("{rows} {cols} {sharks}\n");
        for place in 1..=5 * sharks {
            text.extend([number()?.to_string().as_str(), if place % 5 == 0 { "\n" } else { " " }]);
        }
        Ok(WHOLE.read(text.as_bytes())?.value)
    }

    fn solve(input: &Instance) -> String {
        input.solve()
    }

    fn write(input: &Instance) -> Option<String> {
        Some(input.text().to_owned())
    }

    fn model(input: &Instance, trace: &mut Trace) -> Option<String> {
        input.model(trace)
    }

    fn profiles() -> Vec<Profile> {
        let is_cheap =
            |it: &Profile| it.stage() == Stage::Search || CHEAP_LIMIT_PROFILES.contains(&it.name());
        WHOLE.profiles().into_iter().filter(is_cheap).collect()
    }

    fn smaller(input: &Instance) -> impl Iterator<Item = Instance> {
        input.smaller(0).map(|(_, smaller)| smaller)
    }

    fn mistakes() -> Vec<Mistake> {
        WHOLE.mistakes()
    }
}
