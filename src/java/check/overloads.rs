//! Chooses among methods of one name (JLS 15.12.2), and passes the arguments to the chosen one.

use super::conversions::Open;
use super::functions::Job;
use super::typed::{Expression, Kind};
use super::{Checker, not_found};
use crate::java::model::{Member, MethodId, Model, Type};
use crate::java::problem::{Checked, decline, reject};
use crate::java::syntax::tree::{CONSTRUCTOR, STATIC};

/// What a call asks for, apart from its arguments.
pub struct Request<'a> {
    /// The type in which the name is looked up.
    pub owner: Type,
    pub name: &'a str,
    pub type_arguments: Vec<Type>,
    /// The class's own type arguments are to be inferred too.
    pub is_diamond: bool,
    pub line: u32,
}

impl<'a> Request<'a> {
    pub fn new(owner: Type, name: &'a str, line: u32) -> Self {
        Self { owner, name, type_arguments: Vec::new(), is_diamond: false, line }
    }

    /// The parameters and the result, with unknowns for what is to be inferred.
    fn instantiate(
        &self,
        model: &mut Model,
        Member { method, owner }: &Member,
    ) -> (Vec<Type>, Type) {
        let method = model.methods[*method].clone();
        let result = if method.is_constructor() {
            model.own_type(method.class)
        } else {
            method.result.clone()
        };
        let mut substitution = Vec::new();
        if self.is_diamond {
            model.add_unknowns(&model.classes[method.class].parameters.clone(), &mut substitution);
        } else if model.is_raw(owner) && !method.is(STATIC) {
            return (
                method.parameters.iter().map(|ty| model.erase(ty)).collect(),
                model.erase(&result),
            );
        } else {
            let owner = model.capture(owner);
            substitution = model.substitution(&owner);
        }
        if self.type_arguments.is_empty() {
            model.add_unknowns(&method.type_parameters, &mut substitution);
        } else {
            substitution
                .extend(method.type_parameters.iter().copied().zip(self.type_arguments.clone()));
        }
        let parameters = method.parameters.iter().map(|ty| ty.substitute(&substitution));
        (parameters.collect(), result.substitute(&substitution))
    }
}

pub struct Chosen {
    pub member: Member,
    /// Its last arguments are gathered into an array.
    gathers: bool,
}

pub struct Applied {
    pub method: MethodId,
    pub arguments: Vec<Expression>,
    pub result: Type,
    pub jobs: Vec<Job>,
}

/// The type that the argument at a position is passed as.
fn parameter_at(parameters: &[Type], at: usize, gathers: bool) -> &Type {
    let last = parameters.len() - 1;
    parameters[at.min(last)]
        .element()
        .filter(|_| gathers && at >= last)
        .unwrap_or(&parameters[at.min(last)])
}

impl Checker<'_> {
    pub(super) fn candidates(&self, request: &Request) -> Vec<Member> {
        self.model.methods_named(&request.owner, request.name, self.is_in_library())
    }

    pub(super) fn choose(
        &mut self,
        request: &Request,
        all: &[Member],
        arguments: &[Open],
    ) -> Checked<Chosen> {
        for member in all.iter().map(|member| &self.model.methods[member.method]) {
            if !member.has_signature {
                member.usable.clone()?;
            }
        }
        let mut visible = all.to_vec();
        visible.retain(|member| {
            let method = &self.model.methods[member.method];
            self.barrier(method.class, method.flags).is_none()
        });
        for members in [&visible, all] {
            for (may_box, gathers) in [(false, false), (true, false), (true, true)] {
                let mut applicable = members.to_vec();
                applicable.retain(|member| {
                    self.is_applicable(request, member, arguments, may_box, gathers)
                });
                if !applicable.is_empty() {
                    let member = self.most_specific(request, applicable, arguments, gathers)?;
                    return Ok(Chosen { member, gathers });
                }
            }
        }
        self.model.decline_if_absent(&request.owner, request.name, request.line)?;
        match all {
            // Passing the arguments will say which of them is wrong.
            [only] if self.model.methods[only.method].parameters.len() == arguments.len() => {
                Ok(Chosen { member: only.clone(), gathers: false })
            }
            _ => self.no_method(request, all, arguments),
        }
    }

    fn is_applicable(
        &mut self,
        request: &Request,
        member: &Member,
        arguments: &[Open],
        may_box: bool,
        gathers: bool,
    ) -> bool {
        let method = &self.model.methods[member.method];
        let count = method.parameters.len();
        let has_room = if gathers {
            method.is_variadic && arguments.len() + 1 >= count
        } else {
            arguments.len() == count
        };
        has_room
            && self.model.tentatively(|model| {
                let (parameters, _) = request.instantiate(model, member);
                let mut numbered = arguments.iter().enumerate();
                numbered.all(|(at, open)| {
                    Self::accepts(model, open, parameter_at(&parameters, at, gathers), may_box)
                })
            })
    }

    fn most_specific(
        &mut self,
        request: &Request,
        members: Vec<Member>,
        arguments: &[Open],
        gathers: bool,
    ) -> Checked<Member> {
        let count = arguments.len() + usize::from(gathers);
        let mut is_narrower = |a: &Member, b: &Member| {
            self.model.tentatively(|model| {
                let declared = model.methods[a.method].parameters.iter();
                let own: Vec<Type> =
                    declared.map(|ty| ty.substitute(&model.substitution(&a.owner))).collect();
                let (other, _) = request.instantiate(model, b);
                (0..count).all(|at| {
                    model.fits(
                        parameter_at(&own, at, gathers),
                        parameter_at(&other, at, gathers),
                        false,
                    )
                })
            })
        };
        if let Some(best) = members
            .iter()
            .find(|a| members.iter().all(|b| a.method == b.method || is_narrower(a, b)))
        {
            return Ok(best.clone());
        }
        if arguments.iter().any(|open| matches!(open, Open::Function(_))) {
            return decline(
                request.line,
                format!("a lambda that fits two overloads of {}", request.name),
            );
        }
        reject(request.line, format!("reference to {} is ambiguous", self.name_of(request)))
    }

    fn name_of(&self, request: &Request) -> String {
        if request.name == CONSTRUCTOR {
            self.model.show(&self.model.erase(&request.owner))
        } else {
            request.name.into()
        }
    }

    fn no_method<T>(
        &self,
        request: &Request,
        members: &[Member],
        arguments: &[Open],
    ) -> Checked<T> {
        let show = |open: &Open| match open {
            Open::Value(value, _) => self.model.show(&value.ty),
            Open::Function(_) => "(…)->…".into(),
            Open::Choice(..) => "… ? … : …".into(),
        };
        let found = arguments.iter().map(show).collect::<Vec<_>>().join(",");
        let (name, line) = (self.name_of(request), request.line);
        let kind = if request.name == CONSTRUCTOR { "constructor" } else { "method" };
        match members {
            [] => not_found(line, kind, &format!("{name}({found})")),
            [only] => {
                let method = &self.model.methods[only.method];
                let owner = self.model.classes[method.class].name();
                let listed =
                    |types: String| if types.is_empty() { "no arguments".into() } else { types };
                let (required, found) =
                    (listed(self.model.show_all(&method.parameters, ",")), listed(found));
                reject(
                    line,
                    format!(
                        "{kind} {name} in class {owner} cannot be applied to given types;\n  required: {required}\n  found:    {found}"
                    ),
                )
            }
            _ => reject(line, format!("no suitable {kind} found for {name}({found})")),
        }
    }

    pub(super) fn apply(
        &mut self,
        request: &Request,
        chosen: Chosen,
        arguments: Vec<Open>,
    ) -> Checked<Applied> {
        let (Chosen { member, gathers }, line) = (chosen, request.line);
        let method = self.model.methods[member.method].clone();
        self.check_access(
            method.class,
            method.flags,
            &self.model.show_method(member.method),
            line,
        )?;
        if ![0, method.type_parameters.len()].contains(&request.type_arguments.len())
            && !method.type_parameters.is_empty()
        {
            return reject(
                line,
                format!(
                    "wrong number of type arguments; required {}",
                    method.type_parameters.len()
                ),
            );
        }
        self.note_use(member.method, line);

        let (parameters, mut result) = request.instantiate(self.model, &member);
        let (mut values, mut jobs) = (Vec::new(), Vec::new());
        for (at, open) in arguments.into_iter().enumerate() {
            let to = parameter_at(&parameters, at, gathers);
            if matches!(&open, Open::Value(value, _) if self.model.is_unchecked(&value.ty, to)) {
                let declared = if method.is_constructor() { &result } else { &method.result };
                result = self.model.erase(declared);
            }
            values.push(self.pass(
                open,
                to,
                parameter_at(&method.parameters, at, gathers),
                &mut jobs,
            )?);
        }
        if let (true, Some(array)) = (gathers, parameters.last()) {
            let rest = values.split_off(parameters.len() - 1);
            values.push(Kind::ArrayOf(rest).of(array.clone(), line));
        }
        Ok(Applied {
            method: member.method,
            arguments: values,
            result: self.model.capture(&result),
            jobs,
        })
    }

    fn note_use(&mut self, id: MethodId, line: u32) {
        self.needs.push(id);
        let method = &self.model.methods[id];
        let annotations = method.syntax.iter().flat_map(|syntax| &syntax.modifiers.annotations);
        let mut since = annotations
            .filter_map(|annotation| annotation.path[0].strip_prefix("Since")?.parse().ok());
        if let Some(version) = since.next() {
            self.note_newer(
                format!("{}.{}", self.model.classes[method.class].name(), method.name),
                version,
                line,
            );
        }
    }
}
