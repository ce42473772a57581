//! `cargo xtask new`

use std::fs;
use std::path::Path;
use std::process::{Command, ExitCode};

use anyhow::{Context, Result, bail, ensure};
use toml_edit::{DocumentMut, InlineTable, Item, Key};

use crate::runner::Runner;

/// A file of the new crate, with the content of its template.
macro_rules! template {
    ($file:literal) => {
        ($file, include_str!(concat!("../template/", $file, ".txt")))
    };
}

const FILES: &[(&str, &str)] = &[
    template!("Cargo.toml"),
    template!("build.rs"),
    template!("README.md"),
    template!("README.ko.md"),
    template!("events.md"),
    template!("mistakes.md"),
    template!("words.md"),
    template!("src/frames.rs"),
    template!("src/generate.rs"),
    template!("src/input.rs"),
    template!("src/lib.rs"),
    template!("src/mistakes.rs"),
    template!("src/model.rs"),
    template!("tests/reference.cpp"),
    ("tests/bad/robot-on-dust.in", "2 1\n1 0\n0 0\n1 1\n1\n"),
    ("cases/small.in", "2 4\n0 4\n6 5\n1 1\n1 1 2 3\n"),
    ("cases/small.out", "15\n"),
    ("cases/dust-stays.in", "2 3\n0 1\n0 0\n1 1\n1 3 1\n"),
    ("cases/dust-stays.out", "1\n"),
    ("cases/dust-stays.wrong", "2\n"),
];
const NEXT_STEPS: &str = include_str!("../template/next-steps.txt");

pub(crate) fn run(root: &Path, id: &str) -> Result<ExitCode> {
    println!("{}", add_puzzle(root, id, ask_runner)?);
    Ok(ExitCode::SUCCESS)
}

/// Only the runner knows the titles and aliases, and which spellings count as the same name.
fn ask_runner(name: &str) -> Result<Option<String>> {
    let Some(runner) = Runner::build()? else {
        eprintln!("note: the runner does not build, so only folder names were checked");
        return Ok(None);
    };
    runner.owner_of(name)
}

/// Makes the crate, links it into the runner, and returns the next steps.
///
/// `owner_of` gives the id of the puzzle that already answers to a name.
fn add_puzzle(
    root: &Path,
    id: &str,
    owner_of: impl FnOnce(&str) -> Result<Option<String>>,
) -> Result<String> {
    let puzzles = root.join("crates/puzzles");
    check_name(root, id)?;
    if let Some(owner) = owner_of(id)? {
        bail!("`{id}` is taken by crates/puzzles/{owner}");
    }

    let (manifest, links) =
        (root.join("crates/runner/Cargo.toml"), root.join("crates/runner/src/puzzles.rs"));
    let new_manifest = edited(&manifest, |text| with_dependency(text, id))?;
    let new_links = edited(&links, |text| with_link(text, id))?;

    // A half-made folder among the puzzles would stop every cargo command, this one included.
    let staging = root.join(format!("crates/.new-{id}"));
    let made = write_crate(&staging, id).and_then(|()| fs::rename(&staging, puzzles.join(id)));
    if made.is_err() {
        let _ = fs::remove_dir_all(&staging);
    }
    made.context("cannot write the new crate")?;
    fs::write(&manifest, new_manifest).context("cannot add the dependency to the runner")?;
    fs::write(&links, new_links).context("cannot add the `use` line to the runner")?;

    // rustfmt sorts the `use` lines, and breaks those that a long name overfills. Without it, the
    // code still works.
    let _ = Command::new("rustfmt")
        .args(["--edition", "2024"])
        .args([links, puzzles.join(id).join("src/lib.rs")])
        .output();
    Ok(filled(NEXT_STEPS, id))
}

fn check_name(root: &Path, id: &str) -> Result<()> {
    let is_word = |word: &str| {
        !word.is_empty()
            && word.bytes().all(|byte| byte.is_ascii_lowercase() || byte.is_ascii_digit())
    };
    ensure!(
        id.starts_with(|first: char| first.is_ascii_lowercase())
            && id.split('-').all(is_word)
            && id.len() <= 40,
        "`{}` cannot be a puzzle's id: use up to 40 lowercase letters, digits and single \
         hyphens, starting with a letter, as in `robot-vacuum`",
        id.escape_debug()
    );
    // The puzzle's package is `turnwise-ID`, and the other crates are named after their folders too.
    for parent in ["", "crates/", "crates/puzzles/"] {
        ensure!(!root.join(parent).join(id).exists(), "`{id}` is taken by {parent}{id}");
    }
    Ok(())
}

/// What the file would hold after the edit. Nothing is written.
fn edited(file: &Path, edit: impl FnOnce(&str) -> Result<String>) -> Result<String> {
    let name = file.display();
    let text = fs::read_to_string(file).with_context(|| format!("cannot read {name}"))?;
    edit(&text).with_context(|| format!("cannot add the puzzle to {name}"))
}

/// The runner's manifest with the puzzle in order among the others. Nothing else moves.
fn with_dependency(manifest: &str, id: &str) -> Result<String> {
    let mut manifest: DocumentMut = manifest.parse()?;
    let table = manifest["dependencies"].as_table_mut().context("it lists no puzzle")?;
    let mut name = Key::new(format!("turnwise-{id}"));
    ensure!(!table.contains_key(&name), "it already has `{name}`: remove that dependency first");

    let is_puzzle = |item: &Item| {
        item.get("path").and_then(Item::as_str).is_some_and(|it| it.starts_with("../puzzles/"))
    };
    // Unlike a plain name, a `Key` carries the comments above it.
    let entries =
        table.iter().filter_map(|(key, item)| Some((table.key(key)?.clone(), item.clone())));
    let mut entries: Vec<_> = entries.collect();
    let first =
        entries.iter().position(|(_, item)| is_puzzle(item)).context("it lists no puzzle")?;
    let previous = entries.iter().rposition(|(key, item)| is_puzzle(item) && *key < name);
    if previous.is_none() {
        // The comment that heads the puzzles stays above them all.
        let decor = entries[first].0.leaf_decor_mut();
        name.leaf_decor_mut().set_prefix(decor.prefix().cloned().unwrap_or_default());
        decor.set_prefix("");
    }
    let path = format!("../puzzles/{id}");
    let source = InlineTable::from_iter([("path", &*path), ("version", env!("CARGO_PKG_VERSION"))]);
    entries.insert(previous.map_or(first, |index| index + 1), (name, source.into()));
    table.clear();
    table.extend(entries);
    Ok(manifest.to_string())
}

fn with_link(links: &str, id: &str) -> Result<String> {
    let link = format!("use turnwise_{} as _;", id.replace('-', "_"));
    ensure!(!links.lines().any(|it| it == link), "it already has `{link}`: remove that line first");
    Ok(format!("{}\n{link}\n", links.trim_end()))
}

fn write_crate(folder: &Path, id: &str) -> std::io::Result<()> {
    ["src", "cases", "tests/bad"]
        .iter()
        .try_for_each(|name| fs::create_dir_all(folder.join(name)))?;
    FILES.iter().try_for_each(|(name, template)| fs::write(folder.join(name), filled(template, id)))
}

fn filled(template: &str, id: &str) -> String {
    let words: Vec<String> =
        id.split('-').map(|word| word[..1].to_uppercase() + &word[1..]).collect();
    // Without the suffix, an id such as `text` or `self` would not compile.
    let type_name = words.concat() + "Puzzle";
    template
        .replace("{{id}}", id)
        .replace("{{title}}", &words.join(" "))
        .replace("{{type}}", &type_name)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::files;

    const MANIFEST: &str =
        "[dependencies]\nturnwise-maze = { path = \"../puzzles/maze\" }\n\n[lints]\n";

    fn workspace() -> tempfile::TempDir {
        files::temporary(&[
            ("crates/runner/Cargo.toml", MANIFEST),
            ("crates/runner/src/puzzles.rs", "use turnwise_maze as _;\n"),
            ("crates/puzzles/maze/src/lib.rs", ""),
            ("crates/check/Cargo.toml", ""),
            ("tests/Cargo.toml", ""),
        ])
    }

    /// Stands in for a runner that knows the maze only as `big-cube`.
    fn owner_of(name: &str) -> Result<Option<String>> {
        Ok((name == "big-cube").then(|| "maze".to_owned()))
    }

    #[test]
    fn says_who_has_taken_a_name() {
        let root = workspace();
        for name in ["maze", "big-cube"] {
            let error = add_puzzle(root.path(), name, owner_of).unwrap_err();
            assert_eq!(error.to_string(), format!("`{name}` is taken by crates/puzzles/maze"));
        }
    }

    #[test]
    fn the_guide_quotes_the_template() {
        let squeezed = |code: &str| code.split_whitespace().collect::<String>();
        let template: String = FILES.iter().map(|(_, content)| squeezed(content)).collect();
        let guide = include_str!("../../crates/puzzles/README.md");
        let blocks = guide.split("```rust").skip(1).flat_map(|rest| rest.split("```").next());
        let lines: Vec<&str> = blocks.flat_map(str::lines).collect();
        assert!(!lines.is_empty());
        for line in lines {
            assert!(template.contains(&squeezed(line)), "the template has no `{line}`");
        }
    }

    #[test]
    fn wires_the_puzzle_in_order() {
        let root = workspace();
        let next_steps = add_puzzle(root.path(), "dice-2", owner_of).unwrap();
        assert!(next_steps.contains("cargo xtask run-all dice-2"));
        let read = |path| fs::read_to_string(root.path().join(path)).unwrap();
        assert_eq!(
            read("crates/runner/src/puzzles.rs"),
            "use turnwise_dice_2 as _;\nuse turnwise_maze as _;\n"
        );
        assert!(read("crates/runner/Cargo.toml").starts_with("[dependencies]\nturnwise-dice-2 = "));
        assert!(read("crates/puzzles/dice-2/src/lib.rs").contains("register!(Dice2"));
    }

    #[test]
    fn the_layout_of_the_manifest_is_kept_and_misleads_nothing() {
        let lines = [
            "[dependencies]",
            "# turnwise-old = { path = \"../puzzles/old\" }",
            "turnwise-core.workspace = true",
            "",
            "# Puzzles",
            "turnwise-dice={path='../puzzles/dice'} # Rolls",
            "# Walks",
            "turnwise-maze = { version = '1', path = '../puzzles/maze' }",
            "anyhow = '1'",
            "",
        ];
        let version = env!("CARGO_PKG_VERSION");
        for (id, index) in [("ants", 5), ("dice-2", 6), ("old", 8)] {
            let added =
                format!(r#"turnwise-{id} = {{ path = "../puzzles/{id}", version = "{version}" }}"#);
            let expected = [&lines[..index], &[&added], &lines[index..]].concat().join("\n");
            for line_end in ["\n", "\r\n"] {
                assert_eq!(with_dependency(&lines.join(line_end), id).unwrap(), expected);
            }
        }
    }

    #[test]
    fn a_runner_that_cannot_take_the_puzzle_stops_it_from_being_made() {
        for (file, text, reason) in [
            (
                "Cargo.toml",
                "[dependencies.turnwise-dice]\npath = 'x'",
                "already has `turnwise-dice`",
            ),
            ("Cargo.toml", "[dependencies]\n# \"../puzzles/maze\"", "lists no puzzle"),
            ("Cargo.toml", "", "lists no puzzle"),
            ("Cargo.toml", "[dependencies", "line 1"),
            ("src/puzzles.rs", "use turnwise_dice as _;\r\n", "already has `use turnwise_dice"),
        ] {
            let root = workspace();
            fs::write(root.path().join("crates/runner").join(file), text).unwrap();
            let error = format!("{:#}", add_puzzle(root.path(), "dice", owner_of).unwrap_err());
            assert!(error.contains(file) && error.contains(reason), "{error}");
            assert!(!root.path().join("crates/puzzles/dice").exists());
        }
    }

    #[test]
    fn refuses_bad_and_taken_names_without_touching_anything() {
        let root = workspace();
        let bad = ["", "Maze", "../up", "a--b", "a-", "a_b", "2048", "낚시"];
        for name in bad.into_iter().chain(["maze", "big-cube", "check", "tests"]) {
            assert!(add_puzzle(root.path(), name, owner_of).is_err(), "{name}");
        }
        assert_eq!(root.path().join("crates").read_dir().unwrap().count(), 3);
        assert_eq!(root.path().join("crates/puzzles").read_dir().unwrap().count(), 1);
        assert_eq!(
            fs::read_to_string(root.path().join("crates/runner/Cargo.toml")).unwrap(),
            MANIFEST
        );
    }
}
