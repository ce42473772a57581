//! The HTML page, in a real browser.

use std::path::{Path, PathBuf};
use std::process::Command;

use crate::Desk;

/// What the test needs, for when it is skipped.
pub(crate) const NEEDS: &str = "Chromium, and `npm ci` in crates/replay/page";

fn page_folder() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../replay/page")
}

/// The browser, if it and its driver are there.
pub(crate) fn browser() -> Option<PathBuf> {
    let is_ready =
        which::which("node").is_ok() && page_folder().join("node_modules/playwright-core").exists();
    ["chromium", "chromium-browser", "google-chrome"]
        .into_iter()
        .find_map(|name| which::which(name).ok())
        .filter(|_| is_ready)
}

pub(crate) fn works_in_a_browser(desk: &Desk) {
    desk.write("small.in", "2 2 2\n1 2 2 3 4\n2 2 1 1 1\n");
    desk.write("heavy.in", desk.text(&["gen", "fishing-king", "--profile", "no-collisions"]));
    for args in [
        &["replay", "fishing-king", "small.in", "--html", "small.html"][..],
        &[
            "replay",
            "fishing-king",
            "small.in",
            "--html",
            "mistake.html",
            "--mistake",
            "last-arrival-wins",
        ],
        &["replay", "fishing-king", "heavy.in", "--html", "heavy.html"],
        &["check", "fishing-king", "-c", "echo \"<img src=x></script>\"", "--html", "check.html"],
    ] {
        desk.run(args);
    }
    assert!(desk.read("heavy.html").len() < 5_000_000);

    let driver = Command::new("node")
        .arg(page_folder().join("drive.mjs"))
        .arg(browser().expect(NEEDS))
        .arg(desk.path())
        .output()
        .unwrap();
    assert!(driver.status.success(), "{}", String::from_utf8_lossy(&driver.stderr));
}
