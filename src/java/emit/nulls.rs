//! The JDK's messages for a `NullPointerException`, which say what was null.

use super::Emitter;
use crate::java::check::typed::{Call, Constant, Expression, Kind};
use crate::java::model::{Model, Type};
use crate::java::syntax::tree::STATIC;

/// How many fields and indices deep the JVM describes a value.
const DETAIL: usize = 5;

impl Emitter<'_> {
    /// Gives the next instruction the message for `value` being null. The library's have none.
    pub(super) fn if_null(&mut self, mut value: &Expression, action: impl FnOnce() -> String) {
        if !self.has_lines {
            return;
        }
        while let Kind::Cast(operand, _) = &value.kind {
            value = operand;
        }
        let reason = match (&value.kind, describe(self.model, value, DETAIL)) {
            (Kind::Call(_), Some(call)) => {
                format!(" because the return value of \"{call}\" is null")
            }
            (_, Some(name)) => format!(" because \"{name}\" is null"),
            (_, None) => String::new(),
        };
        self.site.if_null = self.code.messages.len() as u32;
        self.code.messages.push(action() + &reason);
    }
}

fn describe(model: &Model, value: &Expression, detail: usize) -> Option<String> {
    let part = |value| describe(model, value, detail - 1);
    Some(match &value.kind {
        _ if detail == 0 => return None,
        Kind::Null => "null".into(),
        Kind::Constant(Constant::Number(number)) if i16::try_from(*number).is_ok() => {
            number.to_string()
        }
        Kind::Local(id) => {
            Some(model.variables[*id].name.to_string()).filter(|name| !name.is_empty())?
        }
        Kind::Static(id) => {
            let field = &model.fields[*id];
            format!("{}.{}", type_name(model, &Type::raw(field.class)), field.name)
        }
        Kind::Field(object, id) => {
            format!(
                "{}{}",
                part(object).map_or(String::new(), |object| object + "."),
                model.fields[*id].name
            )
        }
        Kind::Element(array, index) => {
            let (array, index) = (part(array), describe(model, index, detail));
            format!("{}[{}]", array.as_deref().unwrap_or("..."), index.as_deref().unwrap_or("..."))
        }
        Kind::Call(call) => method_name(model, call),
        Kind::Cast(operand, _) => describe(model, operand, detail)?,
        Kind::Unbox(operand) => {
            format!("{}.{}Value()", type_name(model, &operand.ty), model.show(&value.ty))
        }
        _ => return None,
    })
}

pub fn method_name(model: &Model, call: &Call) -> String {
    let method = &model.methods[call.method];
    let declaring = Type::raw(method.class);
    let is_own = method.is(STATIC) || model.is_known(&declaring, "Object");
    let owner = type_name(model, if is_own { &declaring } else { &call.arguments[0].ty });
    let parameters: Vec<String> = method.parameters.iter().map(|ty| type_name(model, ty)).collect();
    match &*method.name {
        "copy" if is_own && !method.is(STATIC) => {
            format!("{}.clone()", model.binary_name(&model.erase(&call.arguments[0].ty)))
        }
        name => format!("{owner}.{name}({})", parameters.join(", ")),
    }
}

fn type_name(model: &Model, ty: &Type) -> String {
    match model.erase(ty) {
        Type::Array(element) => type_name(model, &element) + "[]",
        ty if ty.class().is_none()
            || model.is_known(&ty, "Object")
            || model.is_known(&ty, "String") =>
        {
            model.show(&ty)
        }
        ty => model.binary_name(&ty),
    }
}
