//! Checks a learner's whole file, and finds what in it the solution needs.

use std::collections::{HashMap, HashSet};

use super::Checker;
use crate::java::model::{ClassId, MethodId, Model, Nesting, Type};
use crate::java::problem::{Cause, Checked, Fault, Newer, decline, set_aside};
use crate::java::syntax::parse_implicit;
use crate::java::syntax::tree::{ABSTRACT, FINAL, STATIC, Unit};

const KNOWN_ANNOTATIONS: [&str; 5] =
    ["Override", "SuppressWarnings", "FunctionalInterface", "Deprecated", "SafeVarargs"];

pub struct Solution {
    pub method: MethodId,
    /// A static method of ours that makes an instance and calls the solution.
    pub entry: MethodId,
    /// The lines of what is not covered, and which the solution can do without.
    pub dropped: Vec<u32>,
    pub newer: Vec<Newer>,
}

pub fn check_solution(model: &mut Model, unit: Unit) -> Checked<Solution> {
    let checked = check_file(model, unit);
    if model.gave_up() {
        let line = checked.err().and_then(|fault| fault.line);
        return decline(line.unwrap_or(0), "types this tangled");
    }
    checked
}

fn check_file(model: &mut Model, mut unit: Unit) -> Checked<Solution> {
    model.imports = std::mem::take(&mut unit.imports);
    let classes = model.declare(std::slice::from_ref(&unit), false)?;
    let mut dropped = model.check_imports()?;
    classes.clone().try_for_each(|class| model.declare_members(class))?;
    classes.clone().try_for_each(|class| model.validate(class))?;

    let mut checker = Checker::new(model);
    checker.newer = unit.newer;
    let mut needs = HashMap::new();
    classes.clone().try_for_each(|class| checker.class(class, &mut needs))?;
    let method = find_solution(checker.model, classes.clone())?;
    let entry = checker.entry(method)?;

    let mut waiting = std::mem::take(&mut checker.needs);
    let mut needed = HashSet::new();
    while let Some(method) = waiting.pop() {
        if needed.insert(method) {
            checker.model.methods[method].usable.clone()?;
            waiting.extend(needs.remove(&method).unwrap_or_default());
        }
    }
    let mut newer = checker.newer;
    newer.sort_by_key(|note| note.line);
    newer.dedup();
    for class in classes.map(|class| &model.classes[class]) {
        let fields =
            class.fields.iter().map(|&id| &model.fields[id]).filter(|it| it.usable.is_err());
        dropped.extend(fields.filter_map(|field| Some(field.syntax.as_ref()?.line)));
        let methods = class.methods.iter().map(|&id| &model.methods[id]);
        dropped.extend(methods.filter(|method| method.usable.is_err()).map(|method| method.line));
        dropped.extend(class.usable.is_err().then_some(class.syntax.line));
    }
    dropped.sort_unstable();
    dropped.dedup();
    Ok(Solution { method, entry, dropped, newer })
}

/// In a class called Solution if that has one, or else in any class.
fn find_solution(model: &Model, classes: std::ops::Range<ClassId>) -> Checked<MethodId> {
    let wanted = [Type::INT.array(), Type::INT.array().array()];
    let mut named: Vec<MethodId> =
        classes.clone().flat_map(|class| model.classes[class].methods.clone()).collect();
    named.retain(|&id| &*model.methods[id].name == "solution" && !model.methods[id].is(ABSTRACT));
    named.sort_by_key(|&id| &**model.classes[model.methods[id].class].name() != "Solution");
    if let Some(&found) = named.iter().find(|&&id| model.methods[id].parameters == wanted) {
        return Ok(found);
    }
    named.iter().try_for_each(|&id| model.methods[id].usable.clone())?;
    classes.into_iter().try_for_each(|class| model.classes[class].usable.clone())?;
    Err(Box::new(Fault::new(Cause::NoSolution, 0, "")))
}

impl Checker<'_> {
    /// Checks each body, and notes in `needs` what else running it may run.
    fn class(
        &mut self,
        class: ClassId,
        needs: &mut HashMap<MethodId, Vec<MethodId>>,
    ) -> Checked<()> {
        let mut initializers = None;
        let methods = self.methods_with_code(class);
        // The library or a supertype may call these on any instance.
        let mut of_instances = methods.clone();
        of_instances.retain(|&id| !self.model.overridden_by(id).is_empty());
        for &id in &methods {
            if self.model.methods[id].usable.is_ok() {
                let checked = self.annotations(id).and_then(|()| self.body(id, &mut initializers));
                self.model.methods[id].usable = set_aside(checked)?;
            }
            let mut own = std::mem::take(&mut self.needs);
            own.extend(self.model.classes[class].initializer);
            if self.model.methods[id].is_constructor() {
                of_instances.append(&mut own);
                own = of_instances.clone();
            }
            needs.insert(id, own);
        }
        self.note_statics_of_inner(class);
        Ok(())
    }

    fn annotations(&mut self, id: MethodId) -> Checked<()> {
        let method = self.model.methods[id].clone();
        for annotation in method.syntax.iter().flat_map(|syntax| &syntax.modifiers.annotations) {
            if !KNOWN_ANNOTATIONS.contains(&&*annotation.path[0]) {
                if annotation.path.len() == 1 {
                    self.model.resolve_path(&annotation.path, &method.scope, annotation.line)?;
                }
                return decline(annotation.line, format!("@{}", annotation.path.join(".")));
            }
        }
        Ok(())
    }

    fn note_statics_of_inner(&mut self, class: ClassId) {
        let (model, inner) = (&*self.model, &self.model.classes[class]);
        let fields = inner.fields.iter().map(|&id| &model.fields[id]);
        let variables = fields.filter(|it| it.is(STATIC) && !it.is(FINAL));
        let methods = inner
            .methods
            .iter()
            .map(|&id| &model.methods[id])
            .filter(|it| it.is(STATIC) && it.syntax.is_some());
        let nested =
            inner.nested.iter().map(|&id| &model.classes[id]).filter(|it| it.flags & STATIC != 0);
        let mut lines = (variables.filter_map(|it| Some(it.syntax.as_ref()?.line)))
            .chain(methods.map(|it| it.line))
            .chain(nested.map(|it| it.syntax.line));
        if let (Some(line), Some(_)) = (lines.next(), inner.outer_field) {
            self.newer.push(Newer {
                line,
                feature: format!("class {} {{ static … }}", inner.name()),
                version: 16,
            });
        }
    }

    fn entry(&mut self, solution: MethodId) -> Checked<MethodId> {
        let method = self.model.methods[solution].clone();
        let target = if method.is(STATIC) {
            self.path_of(method.class)
        } else {
            self.instance_source(method.class)
        };
        let call = format!("{target}.solution(info, edges)");
        let body = if method.result == Type::Void {
            format!("{call}; return null;")
        } else {
            format!("return {call};")
        };
        let source = format!(
            "class $Entry {{ static java.lang.Object run(int[] info, int[][] edges) {{ {body} }} }}"
        );
        let mut unit = parse_implicit(&source, 0)?;
        unit.package = self.model.classes[method.class].package.to_string();
        let class = self.model.declare(&[unit], false)?.start;
        self.model.declare_members(class)?;
        let entry = self.model.classes[class].methods[0];

        match self.body(entry, &mut None) {
            Ok(()) => Ok(entry),
            Err(fault) if fault.cause == Cause::Unsupported => Err(fault),
            Err(_) => Err(Box::new(Fault::new(Cause::NoSolution, 0, ""))),
        }
    }

    fn path_of(&self, class: ClassId) -> String {
        let mut names: Vec<&str> =
            self.model.enclosing(class).map(|id| &**self.model.classes[id].name()).collect();
        names.reverse();
        names.join(".")
    }

    fn instance_source(&self, id: ClassId) -> String {
        let class = &self.model.classes[id];
        match (class.nesting, class.outer, class.outer_field) {
            (Nesting::Member, Some(outer), Some(_)) => {
                format!("{}.new {}()", self.instance_source(outer), class.name())
            }
            _ => format!("new {}()", self.path_of(id)),
        }
    }
}
