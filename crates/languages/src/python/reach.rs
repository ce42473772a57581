//! Python reaches out through a module, a few built-in functions, or an object's inner parts.

use std::collections::{HashMap, HashSet};
use std::sync::LazyLock;

use tree_sitter::Node;

use crate::reach::{Survey, all_nodes, listed};
use crate::source::syntax::{arguments, children, descendants};
use crate::source::{Edit, Source};

static ALLOWED: LazyLock<HashSet<&str>> =
    LazyLock::new(|| listed(include_str!("reach.txt")).collect());
/// The built-in names are a closed set, and all but these are allowed. The last two come with
/// `from sys import *`.
const REACHING: [&str; 18] = [
    "__builtins__",
    "__import__",
    "__loader__",
    "__spec__",
    "breakpoint",
    "compile",
    "delattr",
    "eval",
    "exec",
    "getattr",
    "globals",
    "help",
    "locals",
    "open",
    "setattr",
    "vars",
    "breakpointhook",
    "modules",
];
/// What the allowed modules have imported themselves, as in `typing.sys`.
const INNER_MODULES: [&str; 9] =
    ["bltns", "builtins", "codecs", "contextlib", "functools", "inspect", "os", "sys", "types"];
/// Of an object's special attributes, these and the ones that the program defines are allowed.
const SPECIAL: [&str; 12] = [
    "__class__",
    "__contains__",
    "__dict__",
    "__eq__",
    "__getitem__",
    "__init__",
    "__len__",
    "__lt__",
    "__name__",
    "__next__",
    "__repr__",
    "__str__",
];
/// Each of these takes one text, as `os.fspath` does, which is put in its place and does nothing.
const DISARMED: [&str; 5] = ["os.mkdir", "os.remove", "os.rmdir", "os.system", "os.unlink"];

struct Surveyor<'a> {
    source: &'a Source,
    /// What each imported name stands for. A name may be imported more than once.
    imported: HashMap<&'a str, Vec<String>>,
    functions: HashSet<&'a str>,
    variables: HashSet<&'a str>,
    /// The nodes that were judged with one above them.
    settled: HashSet<usize>,
    found: Survey,
}

pub(super) fn survey(source: &Source) -> Survey {
    let mut surveyor = Surveyor {
        source,
        imported: HashMap::new(),
        functions: HashSet::new(),
        variables: HashSet::new(),
        settled: HashSet::new(),
        found: Survey::default(),
    };
    all_nodes(source).for_each(|node| surveyor.note_binding(node));
    for node in all_nodes(source) {
        if !surveyor.settled.remove(&node.id()) {
            surveyor.judge(node);
        }
    }
    surveyor.found
}

impl<'a> Surveyor<'a> {
    fn note_binding(&mut self, node: Node<'a>) {
        let source = self.source;
        let bound = match node.kind() {
            "import_statement" | "import_from_statement" => return self.import(node),
            "function_definition" | "class_definition" => {
                self.functions.insert(source.field(node, "name"));
                return;
            }
            "assignment" | "for_statement" | "for_in_clause" => {
                node.child_by_field_name("left").into_iter().collect()
            }
            "parameters" | "lambda_parameters" | "pattern_list" | "tuple_pattern" => children(node),
            _ => return,
        };
        let names = bound.into_iter().filter(|it| it.kind() == "identifier");
        self.variables.extend(names.map(|name| source.text_of(name)));
    }

    fn import(&mut self, statement: Node<'a>) {
        let (source, mut cursor) = (self.source, statement.walk());
        let module = source.field(statement, "module_name");
        let is_star = children(statement).iter().any(|it| it.kind() == "wildcard_import");
        if is_star && !is_allowed(module) && module != "sys" {
            self.found.refuse(statement, module);
        }
        for item in statement.children_by_field_name("name", &mut cursor) {
            let name = source.text_of(item.child_by_field_name("name").unwrap_or(item));
            let alias = item.child_by_field_name("alias").map(|it| source.text_of(it));
            let path = if module.is_empty() { name.to_owned() } else { format!("{module}.{name}") };
            if DISARMED.contains(&&*path) {
                let inert = format!("fspath as {}", alias.unwrap_or(name));
                self.found.disarming.push(Edit::new(item.byte_range(), inert));
            } else if !is_allowed(&path) && !holds_allowed(&path) {
                self.found.refuse(item, &path);
            }
            // `import os.path` binds `os`.
            let top = name.split('.').next().unwrap_or(name);
            let meaning = if module.is_empty() && alias.is_none() { top.to_owned() } else { path };
            self.imported.entry(alias.unwrap_or(top)).or_default().push(meaning);
        }
        self.settled.extend(descendants(statement).map(|node| node.id()));
        self.found.frozen.push(statement.byte_range());
    }

    fn judge(&mut self, node: Node<'a>) {
        match node.kind() {
            "ERROR" | "exec_statement" => self
                .found
                .refuse(node, self.source.text_of(node).lines().next().unwrap_or_default()),
            "call" => self.call(node),
            "keyword_argument" => {
                self.settled.extend(node.child_by_field_name("name").map(|it| it.id()))
            }
            "identifier" | "attribute" => self.chain(node),
            _ => {}
        }
    }

    fn call(&mut self, call: Node<'a>) {
        let Some(callee) = call.child_by_field_name("function") else { return };
        let name = self.source.text_of(callee);
        if self.functions.contains(name) || !REACHING.contains(&name) {
            return;
        }
        match arguments(call).first() {
            Some(&path)
                if name == "open"
                    && !path.kind().ends_with("splat")
                    && path.kind() != "keyword_argument" =>
            {
                self.settled.insert(callee.id());
                match path.kind() == "integer" || self.source.text_of(path).ends_with(".fileno()") {
                    true => self.found.frozen.push(call.byte_range()),
                    false if only_reads(self.source, call) => {
                        self.found.read_within(self.source, call, path)
                    }
                    false => self.found.open_within(self.source, call, path),
                }
            }
            _ => self.found.refuse(call, name),
        }
    }

    /// A name, and the attributes that follow it.
    fn chain(&mut self, whole: Node<'a>) {
        let (source, mut root, mut attributes) = (self.source, whole, Vec::new());
        while let Some((object, attribute)) =
            root.child_by_field_name("object").zip(root.child_by_field_name("attribute"))
        {
            self.settled.extend([root.id(), attribute.id()]);
            attributes.push(source.text_of(attribute));
            root = object;
        }
        attributes.reverse();
        let is_foreign = |name: &&&str| {
            name.starts_with("__")
                && name.ends_with("__")
                && !SPECIAL.contains(name)
                && !self.functions.contains(**name)
        };
        let name = if root.kind() == "identifier" { source.text_of(root) } else { "" };
        self.settled.extend((!name.is_empty()).then_some(root.id()));
        let Some(meanings) = self.imported.get(name) else {
            let is_own = self.functions.contains(name) || self.variables.contains(name);
            let reaching = (REACHING.contains(&name) && !is_own).then_some(&name);
            if let Some(name) = reaching.or(attributes.iter().find(is_foreign)) {
                self.found.refuse(whole, name);
            }
            return;
        };
        for meaning in meanings {
            let path = [&[meaning.as_str()], &attributes[..]].concat().join(".");
            if DISARMED.contains(&&*path) && !attributes.is_empty() {
                self.found.disarming.push(Edit::new(whole.byte_range(), format!("{name}.fspath")));
            } else if !is_allowed(&path) && !DISARMED.contains(&&*path) {
                self.found.refuse(whole, &path);
            } else if holds_allowed(path.split('.').next().unwrap_or(&path)) {
                self.found.frozen.push(whole.byte_range());
            }
        }
    }
}

/// Whether a call of `open` has no mode, or one that is written out and begins with `r`.
fn only_reads(source: &Source, call: Node) -> bool {
    let mode = arguments(call).into_iter().skip(1).find_map(|argument| match argument.kind() {
        "keyword_argument" => {
            (source.field(argument, "name") == "mode").then(|| source.field(argument, "value"))
        }
        _ => Some(source.text_of(argument)),
    });
    mode.is_none_or(|mode| mode.starts_with("'r") || mode.starts_with("\"r"))
}

/// Whether a dotted path is on the list, or is a public part of what is.
fn is_allowed(path: &str) -> bool {
    let mut ends = path.match_indices('.').map(|(at, _)| at).chain([path.len()]);
    ends.find(|&end| ALLOWED.contains(&path[..end])).is_some_and(|end| {
        path[end..].split('.').all(|part| !part.starts_with('_') && !INNER_MODULES.contains(&part))
    })
}

/// Whether it is a module of which only some members are allowed.
fn holds_allowed(path: &str) -> bool {
    ALLOWED.iter().any(|it| it.strip_prefix(path).is_some_and(|rest| rest.starts_with('.')))
}
