//! `TURNWISE_LOG`, which shows on stderr what a check tries and why each method finds nothing.

use tracing::Level;

pub(crate) fn start() {
    let level = match std::env::var("TURNWISE_LOG").unwrap_or_default().to_lowercase().as_str() {
        "" | "0" | "off" => return,
        "trace" => Level::TRACE,
        _ => Level::DEBUG,
    };
    let since_start = tracing_subscriber::fmt::time::uptime();
    let log = tracing_subscriber::fmt().with_max_level(level).with_timer(since_start);
    log.with_level(false).with_writer(std::io::stderr).init();
}

pub(crate) fn is_on() -> bool {
    tracing::enabled!(Level::DEBUG)
}
