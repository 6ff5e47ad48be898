//! The members that Java gives to records and enums, written as source and parsed.

use std::rc::Rc;

use super::declarations::Parameter;
use super::tree::*;
use crate::java::problem::{Checked, reject};

fn members_of(class: &Class, source: &str) -> Checked<Vec<Member>> {
    let source = format!("class {} {{ {source} }}", class.name);
    let parsed = super::parse_implicit(&source, class.line)?.classes.pop();
    Ok(parsed.and_then(Rc::into_inner).map_or(Vec::new(), |class| class.members))
}

pub fn complete_enum(class: &mut Class, constants: &[Name]) -> Checked<()> {
    let (name, constants) = (&class.name, constants.join(", "));
    let source = format!(
        "public static {name}[] values() {{ return new {name}[] {{ {constants} }}; }}
         public static {name} valueOf(java.lang.String name) {{
             return java.lang.Enum.find(values(), name);
         }}"
    );
    class.members.extend(members_of(class, &source)?);
    Ok(())
}

/// Adds everything. The model drops an implicit method that the learner has written too.
pub fn complete_record(class: &mut Class, components: &[Parameter]) -> Checked<()> {
    for member in &class.members {
        if let Member::Field(field) = member
            && field.modifiers.flags & STATIC == 0
        {
            return reject(field.line, "field declaration must be static");
        }
    }
    let each = |pattern: &str, separator: &str| {
        let filled = components.iter().map(|Parameter { variable, written_type, .. }| {
            pattern.replace('#', &variable.name).replace('@', written_type)
        });
        filled.collect::<Vec<_>>().join(separator)
    };
    let name = &class.name;
    let mut parameters = each("@ #", ", ");
    if components.last().is_some_and(|last| last.is_variadic)
        && let Some(brackets) = parameters.rfind("[]")
    {
        parameters.replace_range(brackets..brackets + 2, "...");
    }
    let source = format!(
        "{fields}
         public {name}({parameters}) {{}}
         public final int hashCode() {{ int hash = 0; {hash} return hash; }}
         public final boolean equals(java.lang.Object other) {{
             return other instanceof {name} {same};
         }}
         public final java.lang.String toString() {{ return \"{name}[\" {shown} + \"]\"; }}",
        fields = each("private final @ #; public @ #() { return #; }", ""),
        hash = each("hash = 31 * hash + java.util.Objects.hashCode(this.#);", ""),
        same = each(&format!("&& java.util.Objects.equals(this.#, (({name}) other).#)"), ""),
        shown = each("+ \"#=\" + this.#", " + \", \""),
    );
    class.members.extend(members_of(class, &source)?);
    Ok(())
}
