//! The part of the JDK that solutions use, written in Java, and a table of the part that is not.

use super::check::checked_body;
use super::model::{Model, Type};
use super::syntax::parse;
use super::syntax::tree::{ABSTRACT, NATIVE, PROTECTED, PUBLIC, STATIC};

/// `Object` comes first.
const SOURCES: [&str; 20] = [
    include_str!("lang/core.java"),
    include_str!("lang/numbers.java"),
    include_str!("lang/math.java"),
    include_str!("lang/strings.java"),
    include_str!("lang/builders.java"),
    include_str!("lang/exceptions.java"),
    include_str!("io.java"),
    include_str!("awt.java"),
    include_str!("function.java"),
    include_str!("stream.java"),
    include_str!("util/interfaces.java"),
    include_str!("util/lists.java"),
    include_str!("util/queues.java"),
    include_str!("util/maps.java"),
    include_str!("util/hashing.java"),
    include_str!("util/sorted.java"),
    include_str!("util/arrays.java"),
    include_str!("util/collections.java"),
    include_str!("util/bits.java"),
    include_str!("util/values.java"),
];

/// Rows of `owner: name name`. See the head of the file.
const ABSENT: &str = include_str!("absent.txt");

/// Declares every class and member. Their bodies are checked as they are needed.
pub fn load() -> Model {
    let mut model = Model::default();
    let units = SOURCES.map(|source| parse(&expand(source)).expect("the library parses"));
    let declared = model
        .declare(&units, true)
        .and_then(|mut all| all.try_for_each(|id| model.declare_members(id)));
    declared.expect("the library's signatures are sound");
    model
}

/// Checks every body, and lists each public class and member for comparison with the JDK's, as in
/// `java.util.List instance get(I)`. A body that fails its check is a line too.
pub fn audit() -> Vec<String> {
    let mut model = load();
    let mut lines = Vec::new();
    for id in 0..model.methods.len() {
        if !model.methods[id].is(ABSTRACT | NATIVE)
            && let Err(fault) = checked_body(&mut model, id)
        {
            lines.push(format!(
                "! {} {}",
                model.classes[model.methods[id].class].name(),
                fault.message
            ));
        }
    }
    let name = |ty: &Type| model.binary_name(&model.erase(ty));
    let kind = |flags| if flags & STATIC == 0 { "instance" } else { "static" };
    for (id, class) in
        model.classes.iter().enumerate().filter(|(_, class)| class.flags & PUBLIC != 0)
    {
        let (owner, own) = (&class.binary_name, model.own_type(id));
        for ancestor in
            model.ancestors(&own).iter().filter_map(|ty| ty.class()).map(|id| &model.classes[id])
        {
            lines.extend(
                (ancestor.flags & PUBLIC != 0)
                    .then(|| format!("{owner} is {}", ancestor.binary_name)),
            );
            let is_inherited = |flags| {
                std::ptr::eq(ancestor, class) || !ancestor.is_interface() || flags & STATIC == 0
            };
            for field in
                ancestor.fields.iter().map(|&id| &model.fields[id]).filter(|it| it.is(PUBLIC))
            {
                lines.push(format!("{owner} {} {}", kind(field.flags), field.name));
            }
            for method in ancestor.methods.iter().map(|&id| &model.methods[id]) {
                if method.is(PUBLIC | PROTECTED)
                    && is_inherited(method.flags)
                    && (method.class == id || !method.is_constructor())
                {
                    let parameters: Vec<String> = method.parameters.iter().map(name).collect();
                    lines.push(format!(
                        "{owner} {} {}({})",
                        kind(method.flags),
                        method.name,
                        parameters.join(",")
                    ));
                }
            }
        }
    }
    lines
}

/// Repeats the lines between `//each A B: a b, c d;` and `//end` for each row of that table, with
/// `$A` and `$B` filled in, since Java has no way to write one method for every primitive. After
/// `//only a:`, and until `//all:`, lines are for the rows that have such a cell.
fn expand(source: &str) -> String {
    let mut parts = source.split("//each ");
    let mut expanded = parts.next().unwrap_or_default().to_string();
    for part in parts {
        let (repeated, rest) = part.split_once("//end").expect("each table has an end");
        let (table, pattern) = repeated.split_once(";\n").expect("a table ends in a semicolon");
        let (names, rows) = table.split_once(':').expect("a table has names");
        for row in rows.replace("//", "").split(',') {
            let mut is_wanted = true;
            let kept = pattern.split_inclusive('\n').filter(|line| {
                if let Some(cells) = line.strip_prefix("//only") {
                    is_wanted = cells
                        .split([' ', ':'])
                        .any(|cell| row.split_whitespace().any(|own| own == cell));
                }
                is_wanted |= line.starts_with("//all:");
                is_wanted
            });
            let cells = names.split_whitespace().zip(row.split_whitespace());
            expanded += &cells.fold(kept.collect::<String>(), |text, (name, cell)| {
                text.replace(&format!("${name}"), cell)
            });
        }
        expanded += rest;
    }
    expanded
}

fn row(owner: &str) -> Option<&'static str> {
    ABSENT.lines().find_map(|line| line.strip_prefix(owner)?.strip_prefix(':'))
}

/// Whether the table knows every class of this package.
pub fn is_listed(package: &str) -> bool {
    package.starts_with("java.") && !package.contains(char::is_uppercase) && row(package).is_some()
}

/// Whether the JDK has something of this name in a package or a class, which the library lacks.
pub fn is_absent(owner: &str, name: &str) -> bool {
    row(owner).is_some_and(|names| names.split(' ').any(|absent| absent == name))
}
