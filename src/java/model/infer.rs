//! Infers type arguments (JLS 18): each unknown gathers bounds, which must agree with one another.

use super::{Bound, Model, ParameterId, Substitution, Type};

/// Types that feed on themselves can make a question endless.
const MAX_DEPTH: usize = 60;
const MAX_QUESTIONS: usize = 3_000_000;

#[derive(Default)]
pub struct Inference {
    unknowns: Vec<Unknown>,
    /// The unknown that got each bound, so that a failed guess can be taken back.
    trail: Vec<usize>,
    solving: Vec<usize>,
    depth: usize,
    questions: usize,
}

struct Unknown {
    parameter: ParameterId,
    bounds: Vec<(Bound, Type)>,
    /// The bound that gave it its value.
    value: Option<usize>,
}

impl Model {
    /// Whether some answer was a guess, because the types were too tangled.
    pub fn gave_up(&self) -> bool {
        self.inference.questions > MAX_QUESTIONS
    }

    pub(super) fn guarded(&mut self, question: impl FnOnce(&mut Self) -> bool) -> bool {
        self.inference.questions +=
            if self.inference.depth > MAX_DEPTH { MAX_QUESTIONS } else { 1 };
        if self.gave_up() {
            return false;
        }
        self.inference.depth += 1;
        let answer = question(self);
        self.inference.depth -= 1;
        answer
    }

    /// Asks, and then forgets the bounds that asking added.
    pub fn tentatively<T>(&mut self, question: impl FnOnce(&mut Self) -> T) -> T {
        let (unknowns, trail) = (self.inference.unknowns.len(), self.inference.trail.len());
        let answer = question(self);
        for unknown in self.inference.trail.split_off(trail) {
            let unknown = &mut self.inference.unknowns[unknown];
            unknown.bounds.pop();
            unknown.value.take_if(|value| *value == unknown.bounds.len());
        }
        self.inference.unknowns.truncate(unknowns);
        answer
    }

    /// Extends `substitution` with an unknown for each parameter, within its declared bounds.
    pub fn add_unknowns(&mut self, parameters: &[ParameterId], substitution: &mut Substitution) {
        let first = self.inference.unknowns.len();
        for (at, &parameter) in parameters.iter().enumerate() {
            substitution.push((parameter, Type::Unknown(first + at)));
            self.inference.unknowns.push(Unknown { parameter, bounds: Vec::new(), value: None });
        }
        for (at, &parameter) in parameters.iter().enumerate() {
            for bound in self.parameters[parameter].upper.clone() {
                self.bound(first + at, Bound::Upper, &bound.substitute(substitution));
            }
        }
    }

    /// The value of an unknown that has one; any other type as it is.
    pub fn shallow(&self, ty: &Type) -> Type {
        let Type::Unknown(unknown) = ty else { return ty.clone() };
        let unknown = &self.inference.unknowns[*unknown];
        unknown.value.map_or(ty, |at| &unknown.bounds[at].1).clone()
    }

    /// With every value that is known so far filled in.
    pub fn settled(&self, ty: &Type) -> Type {
        ty.map(&mut |part| matches!(part, Type::Unknown(_)).then(|| self.shallow(part)))
    }

    /// Those without a value.
    pub fn unknowns_in(&self, ty: &Type) -> Vec<usize> {
        let mut found = Vec::new();
        self.settled(ty).map(&mut |part| {
            found.extend(if let Type::Unknown(unknown) = part { Some(*unknown) } else { None });
            None
        });
        found
    }

    pub fn is_proper(&self, ty: &Type) -> bool {
        self.unknowns_in(ty).is_empty()
    }

    pub(super) fn bound(&mut self, unknown: usize, side: Bound, ty: &Type) -> bool {
        let (this, ty) = (Type::Unknown(unknown), self.settled(ty));
        let is_value = side == Bound::Exact && self.is_proper(&ty);
        let entry = &mut self.inference.unknowns[unknown];
        if ty == this || entry.bounds.contains(&(side, ty.clone())) {
            return true;
        }
        let earlier = entry.bounds.clone();
        if is_value && entry.value.is_none() {
            entry.value = Some(earlier.len());
        }
        entry.bounds.push((side, ty.clone()));
        self.inference.trail.push(unknown);

        if let Type::Unknown(other) = ty {
            let opposite = match side {
                Bound::Upper => Bound::Lower,
                Bound::Lower => Bound::Upper,
                Bound::Exact => Bound::Exact,
            };
            if !self.bound(other, opposite, &this) {
                return false;
            }
        }
        earlier.iter().all(|(other_side, other)| match (side, other_side) {
            (Bound::Exact, Bound::Exact) => self.is_same(&ty, other),
            (Bound::Lower, Bound::Lower) => true,
            (Bound::Upper, Bound::Upper) => self.can_extend_both(&ty, other),
            (Bound::Lower, _) | (_, Bound::Upper) => self.fits(&ty, other, false),
            _ => self.fits(other, &ty, false),
        })
    }

    fn can_extend_both(&self, a: &Type, b: &Type) -> bool {
        let is_class = |ty: &Type| match ty {
            Type::Class(class, _) => !self.classes[*class].is_interface(),
            _ => ty.element().is_some() && self.is_proper(ty),
        };
        let (erased_a, erased_b) = (self.erase(a), self.erase(b));
        !(is_class(a) && is_class(b))
            || self.is_instance(&erased_a, &erased_b)
            || self.is_instance(&erased_b, &erased_a)
    }

    /// Gives a value to each unknown in the type. `None` if their bounds allow none.
    pub fn solve(&mut self, ty: &Type) -> Option<Type> {
        let solved = self.unknowns_in(ty).into_iter().all(|unknown| self.solve_one(unknown));
        solved.then(|| self.settled(ty))
    }

    pub(super) fn solve_for_unboxing(&mut self, ty: &Type, to: &Type) {
        let Type::Unknown(unknown) = self.shallow(ty) else { return };
        let bounds = &self.inference.unknowns[unknown].bounds;
        if bounds.iter().any(|(_, bound)| self.unboxed(bound).is_some()) {
            self.solve_one(unknown);
        } else {
            self.bound(unknown, Bound::Exact, &self.boxed(to));
        }
    }

    /// Whether something other than its declaration says what each unknown in the type is.
    pub fn is_determined(&self, ty: &Type) -> bool {
        self.unknowns_in(ty).into_iter().all(|unknown| {
            let mut bounds = self.inference.unknowns[unknown].bounds.iter();
            bounds.any(|(side, bound)| *side != Bound::Upper && self.is_proper(bound))
        })
    }

    fn solve_one(&mut self, unknown: usize) -> bool {
        if self.inference.solving.contains(&unknown) {
            return true;
        }
        self.inference.solving.push(unknown);
        let solved = self.guarded(|model| {
            for side in [Bound::Exact, Bound::Lower, Bound::Upper] {
                let proper = model.proper_bounds(unknown, side);
                if model.inference.unknowns[unknown].value.is_some() {
                    return true;
                }
                let value = match side {
                    Bound::Upper => model.greatest_lower_bound(&proper),
                    _ if proper.is_empty() => continue,
                    _ => model.least_upper_bound(&proper),
                };
                // With no better bound, `T extends Comparable<T>` has only a raw type to be.
                return model.bound(unknown, Bound::Exact, &value) || side == Bound::Upper;
            }
            false
        });
        self.inference.solving.pop();
        solved
    }

    /// The bounds on one side, once the unknowns inside them are solved.
    fn proper_bounds(&mut self, unknown: usize, side: Bound) -> Vec<Type> {
        let on_side = |model: &Self| -> Vec<Type> {
            let bounds = model.inference.unknowns[unknown].bounds.iter();
            let bounds =
                bounds.filter(|bound| bound.0 == side).map(|bound| model.settled(&bound.1));
            bounds.filter(|bound| !matches!(bound, Type::Unknown(_))).collect()
        };
        for bound in on_side(self) {
            self.solve(&bound);
        }
        let proper = |bound: Type| if self.is_proper(&bound) { bound } else { self.erase(&bound) };
        on_side(self).into_iter().map(proper).collect()
    }

    fn greatest_lower_bound(&mut self, types: &[Type]) -> Type {
        let mut parts: Vec<Type> = Vec::new();
        for ty in types {
            if !parts.iter().any(|part| self.is_subtype(part, ty)) {
                parts.retain(|part| !self.is_subtype(ty, part));
                parts.push(ty.clone());
            }
        }
        match parts.len() {
            0 => self.known_type("Object"),
            1 => parts.remove(0),
            _ => Type::Intersection(parts.into()),
        }
    }

    /// What it has been given, if anything; otherwise its parameter's name.
    pub(super) fn show_unknown(&self, unknown: usize) -> String {
        let Unknown { parameter, bounds, .. } = &self.inference.unknowns[unknown];
        match bounds.iter().find(|(side, bound)| *side == Bound::Lower && self.is_proper(bound)) {
            Some((_, bound)) => self.show(bound),
            None => self.parameters[*parameter].name.to_string(),
        }
    }
}
