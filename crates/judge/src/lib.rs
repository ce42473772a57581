//! Judges a learner's program: [`Program`] builds and runs it, and [`check`] finds a failure,
//! shrinks it and explains it. Everything comes back as data. The README describes the method.

mod boards;
mod capture;
mod explain;
mod format;
mod habits;
mod inquiry;
mod layout;
mod locate;
mod options;
mod platform;
mod probes;
mod process;
mod program;
mod report;
mod search;
mod session;
mod source;
mod steadiness;
mod store;
mod strays;
mod subject;
mod warning;
mod wording;

pub use boards::Boards;
pub use explain::Clue;
pub use format::Format;
pub use inquiry::check;
pub use locate::{Location, Parting, Repair};
pub use options::{Options, Phase};
pub use process::{Interrupted, supervise};
pub use program::{Build, Program, Python, Settings};
pub use report::{Excused, Failure, Named, Report, Verdict};
pub use search::LEEWAY;
pub use store::Store;
pub use subject::{Ending, Request, Run, Subject};
pub use warning::{Line, Remark, Warning};
pub use wording::Wording;
