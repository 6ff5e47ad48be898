//! Lambdas and method references. Each becomes a class, once the type that it is for is known.

use std::rc::Rc;

use super::conversions::Open;
use super::creation::Anonymous;
use super::names::Qualifier;
use super::overloads::Request;
use super::typed::{Body, Expression, Kind, New, Slot, Statement, StatementKind};
use super::{Checker, Frame};
use crate::java::flow;
use crate::java::model::{MethodId, Model, Nesting, Type, VariableId};
use crate::java::problem::{Checked, decline, reject};
use crate::java::syntax::tree::{self as syntax, CONSTRUCTOR, LambdaBody, Name, PUBLIC, STATIC};

pub enum Function {
    Lambda(Rc<syntax::Lambda>),
    Reference(Box<Qualifier>, Name, u32),
}

/// Code that waits for inference to say what type it has.
pub struct Job {
    pub work: Work,
    pub ty: Type,
    pub slot: Slot,
}

pub enum Work {
    Function(Function),
    Anonymous(Anonymous),
}

/// The method of a functional interface, as it is in one instance of that interface.
struct Signature {
    interface: Type,
    method: MethodId,
    parameters: Vec<Type>,
    result: Type,
}

impl Signature {
    /// A wildcard stands for its bound, or for the type that a lambda's parameter is declared with.
    fn of(model: &Model, ty: &Type, declared: &[Type]) -> Option<Self> {
        let (ty, method) = (model.shallow(ty), model.function_of(ty)?);
        let (class, function) = (ty.class()?, &model.methods[method]);
        let own = |written| model.as_member_of(class, method, written);
        let arguments = model.substitution(&ty).into_iter().map(|(parameter, argument)| {
            let Type::Wildcard(_, bound) = argument else { return argument };
            let mut pairs = function.parameters.iter().zip(declared);
            let found = pairs.find(|pair| own(pair.0) == Type::Parameter(parameter));
            found.map_or(&*bound, |pair| pair.1).clone()
        });
        let interface = Type::Class(class, arguments.collect());
        let seen = |written| model.seen_from(&interface, &own(written));
        let (parameters, result) =
            (function.parameters.iter().map(seen).collect(), seen(&function.result));
        Some(Self { interface, method, parameters, result })
    }
}

impl Function {
    pub fn line(&self) -> u32 {
        match self {
            Self::Lambda(lambda) => lambda.line,
            Self::Reference(.., line) => *line,
        }
    }

    /// Whether it has the right shape for the type (JLS 15.12.2.1).
    pub fn may_be(&self, model: &Model, ty: &Type) -> bool {
        let Some(function) = model.function_of(ty).map(|method| &model.methods[method]) else {
            return matches!(model.shallow(ty), Type::Unknown(_));
        };
        let count = function.parameters.len();
        match self {
            Self::Lambda(lambda) => {
                let needs_result =
                    matches!(&lambda.body, LambdaBody::Expression(body) if !body.is_statement());
                lambda.parameters.len() == count && !(needs_result && function.result == Type::Void)
            }
            Self::Reference(qualifier, name, _) => {
                let members = model.methods_named(qualifier.ty(), name, true);
                let takes = |method: MethodId| {
                    let method = &model.methods[method];
                    let is_unbound = matches!(**qualifier, Qualifier::Type(_))
                        && !method.is(STATIC)
                        && !method.is_constructor();
                    method.is_variadic || method.parameters.len() + usize::from(is_unbound) == count
                };
                members.is_empty()
                    || &**name == CONSTRUCTOR
                    || members.iter().any(|member| takes(member.method))
            }
        }
    }
}

impl Checker<'_> {
    pub(super) fn reference(&mut self, reference: &syntax::Reference) -> Checked<Function> {
        let qualifier = Box::new(self.qualifier(&reference.target)?);
        Ok(Function::Reference(qualifier, reference.name.clone(), reference.line))
    }

    /// What one job finds out may be what another waits for, so those that are ready go first.
    pub(super) fn run(&mut self, mut jobs: Vec<Job>) -> Checked<()> {
        while !jobs.is_empty() {
            let is_ready = |job: &Job| match (&job.work, Signature::of(self.model, &job.ty, &[])) {
                (Work::Function(Function::Lambda(lambda)), _)
                    if lambda.parameters.iter().all(|it| it.0.is_some()) =>
                {
                    true
                }
                (Work::Function(_), Some(signature)) => {
                    signature.parameters.iter().all(|ty| self.model.is_determined(ty))
                }
                _ => false,
            };
            let Job { work, ty, slot } = jobs.remove(jobs.iter().position(is_ready).unwrap_or(0));
            let value = match work {
                Work::Function(Function::Lambda(lambda)) => self.lambda(&lambda, &ty)?,
                Work::Function(Function::Reference(qualifier, name, line)) => {
                    self.method_reference(*qualifier, &name, &ty, line)?
                }
                Work::Anonymous(anonymous) => {
                    let parent = self.solved(&ty, 0)?;
                    self.anonymous(anonymous, parent)?
                }
            };
            slot.get_or_init(|| value);
        }
        Ok(())
    }

    fn signature(&mut self, ty: &Type, declared: &[Type], line: u32) -> Checked<Signature> {
        if let Type::Unknown(_) = self.model.shallow(ty) {
            self.solved(ty, line)?;
        }
        match Signature::of(self.model, ty, declared) {
            Some(signature) if self.model.is_subtype(&signature.interface, ty) => Ok(signature),
            Some(_) => reject(
                line,
                "incompatible types: incompatible parameter types in lambda expression",
            ),
            None => reject(
                line,
                format!(
                    "incompatible types: {} is not a functional interface",
                    self.model.show(ty)
                ),
            ),
        }
    }

    fn lambda(&mut self, lambda: &syntax::Lambda, ty: &Type) -> Checked<Expression> {
        let line = lambda.line;
        let declared =
            lambda.parameters.iter().filter_map(|it| it.0.as_ref()).map(|name| self.resolve(name));
        let declared = declared.collect::<Checked<Vec<_>>>()?;
        let signature = self.signature(ty, &declared, line)?;
        if signature.parameters.len() != lambda.parameters.len()
            || !declared.iter().zip(&signature.parameters).all(|(a, b)| self.model.is_same(a, b))
        {
            return reject(
                line,
                "incompatible types: incompatible parameter types in lambda expression",
            );
        }
        let names: Vec<Name> = lambda.parameters.iter().map(|it| it.1.clone()).collect();
        let end_line =
            if let LambdaBody::Block(block) = &lambda.body { Some(block.end_line) } else { None };
        self.closure(&signature, &names, None, (line, end_line), |checker, _| match &lambda.body {
            LambdaBody::Block(block) => checker.statements(&block.statements),
            LambdaBody::Expression(body) if signature.result != Type::Void => Ok(vec![
                StatementKind::Return(Some(checker.assigned(body, &signature.result)?))
                    .at(body.line),
            ]),
            LambdaBody::Expression(body) if body.is_statement() => {
                Ok(vec![checker.effect(body)?.statement()])
            }
            LambdaBody::Expression(_) => {
                reject(line, "incompatible types: bad return type in lambda expression")
            }
        })
    }

    fn method_reference(
        &mut self,
        qualifier: Qualifier,
        name: &str,
        ty: &Type,
        line: u32,
    ) -> Checked<Expression> {
        let signature = self.signature(ty, &[], line)?;
        let owner = qualifier.ty().clone();
        self.learn_from_exact(&qualifier, name, &signature);
        let bound = match qualifier {
            Qualifier::Value(value) => {
                Some((self.new_variable("", owner.clone()), self.required(value)))
            }
            Qualifier::Type(_) => None,
            Qualifier::Super(_) => return decline(line, "super::"),
        };
        let receiver = bound.as_ref().map(|bound| bound.0);
        let names = vec![Name::from(""); signature.parameters.len()];
        self.closure(&signature, &names, bound, (line, None), |checker, parameters| {
            let values =
                receiver.iter().chain(parameters).map(|&id| checker.local(id, line)).collect();
            let open = checker.referred(&owner, name, values, receiver.is_some(), line)?;
            Ok(vec![if signature.result == Type::Void {
                checker.close(open)?.statement()
            } else {
                StatementKind::Return(Some(checker.assign(open, &signature.result)?)).at(line)
            }])
        })
    }

    /// A method with no overloads says what the parameters are, where nothing else does.
    fn learn_from_exact(&mut self, qualifier: &Qualifier, name: &str, signature: &Signature) {
        let [member] = &self.model.methods_named(qualifier.ty(), name, false)[..] else { return };
        let method = self.model.methods[member.method].clone();
        let mut taken: Vec<Type> =
            method.parameters.iter().map(|ty| self.model.seen_from(&member.owner, ty)).collect();
        if taken.len() + 1 == signature.parameters.len() {
            taken.insert(0, qualifier.ty().clone());
        }
        for (given, taken) in signature.parameters.iter().zip(&taken) {
            if !self.model.is_determined(given) && method.type_parameters.is_empty() {
                self.model.fits(given, taken, true);
            }
        }
    }

    /// The call that a method reference makes with these values.
    fn referred(
        &mut self,
        owner: &Type,
        name: &str,
        values: Vec<Expression>,
        is_bound: bool,
        line: u32,
    ) -> Checked<Open> {
        let mut request = Request::new(owner.clone(), name, line);
        let captured = values
            .into_iter()
            .map(|value| Expression { ty: self.model.capture(&value.ty), ..value });
        let mut arguments: Vec<Open> = captured.map(Open::from).collect();
        if name == CONSTRUCTOR && owner.element().is_some() && arguments.len() == 1 {
            self.check_array(owner, line)?;
            return Ok(Kind::NewArray(vec![self.assign(arguments.remove(0), &Type::INT)?])
                .of(owner.clone(), line)
                .into());
        }
        if name == CONSTRUCTOR {
            request.is_diamond = self.model.is_raw(owner);
            let (new, ty, jobs) = self.construct(&request, None, arguments, false)?;
            return Ok(Open::Value(Kind::New(Box::new(new)).of(ty, line), jobs));
        }
        let members = self.candidates(&request);
        let finds = |checker: &mut Self, arguments: &[Open], is_static: bool| {
            let chosen = checker.choose(&request, &members, arguments);
            chosen.is_ok_and(|it| checker.model.methods[it.member.method].is(STATIC) == is_static)
        };
        let has_receiver = matches!(arguments.first(), Some(Open::Value(first, _))
            if first.ty.is_reference() && self.model.ancestors(&first.ty).iter().any(|it| it.class() == owner.class() || owner.class().is_none()));
        let is_static = !is_bound && finds(self, &arguments, true);
        if is_static && has_receiver && finds(self, &arguments[1..], false) {
            return reject(
                line,
                format!(
                    "incompatible types: invalid method reference\n  reference to {name} is ambiguous"
                ),
            );
        }
        if is_static || !has_receiver {
            return self.invoke(Qualifier::Type(owner.clone()), request, arguments);
        }
        let receiver = self.close(arguments.remove(0))?;
        request.owner = owner
            .class()
            .and_then(|class| self.model.ancestor(&receiver.ty, class))
            .unwrap_or(request.owner);
        self.invoke(Qualifier::Value(receiver), request, arguments)
    }

    /// Makes the class, and gives the creation of its instance. Only a block has an `end_line`.
    fn closure(
        &mut self,
        signature: &Signature,
        names: &[Name],
        bound: Option<(VariableId, Expression)>,
        (line, end_line): (u32, Option<u32>),
        body: impl FnOnce(&mut Self, &[VariableId]) -> Checked<Vec<Statement>>,
    ) -> Checked<Expression> {
        let types = signature
            .parameters
            .iter()
            .map(|ty| self.solved(ty, line))
            .collect::<Checked<Vec<_>>>()?;
        let (outer, scope) = (self.frame().class, self.frame().scope.clone());
        let frame = Frame {
            result: Some(signature.result.clone()),
            captures: Some(Vec::new()),
            ..Frame::new(outer, None, scope.clone())
        };
        let mut parameters = Vec::new();
        let (statements, frame) = self.in_frame(frame, |checker| {
            for (name, ty) in names.iter().zip(types) {
                parameters.push(if name.is_empty() {
                    checker.new_variable("", ty)
                } else {
                    checker.declare(name, ty, false, line)?
                });
            }
            body(checker, &parameters)
        })?;

        let syntax = Rc::new(syntax::Class { line, ..Default::default() });
        let interface = self.model.erase(&signature.interface);
        let class =
            self.model.declare_local(&syntax, (outer, &scope), Nesting::Lambda, Some(interface))?;
        let captures = frame
            .captures
            .unwrap_or_default()
            .into_iter()
            .map(|(id, line)| (id, self.local(id, line)));
        let mut hidden = Vec::new();
        for (variable, value) in captures.chain(bound).collect::<Vec<_>>() {
            let field = self.model.add_field(class, "".into(), value.ty.clone());
            self.model.classes[class].captures.push((variable, field));
            hidden.push((field, value));
        }
        let narrowed = self.narrowed(&parameters, &[signature.method]);
        parameters.insert(0, self.new_variable("", Type::raw(class)));
        let has_steps = end_line.is_some() && !self.is_in_library();
        let body = Body {
            parameters,
            narrowed,
            bindings: frame.bindings,
            statements,
            end_line: end_line.unwrap_or(line),
            has_steps,
        };

        let id = self.model.add_method(class, "lambda", PUBLIC);
        let throws = self.model.methods[signature.method].throws.clone();
        (self.model.methods[id].result, self.model.methods[id].throws) =
            (signature.result.clone(), throws);
        flow::analyse(self.model, id, &body)?;
        self.model.methods[id].body = Some(Rc::new(body));
        let new = New { class, hidden, constructors: Vec::new(), arguments: Vec::new() };
        Ok(Kind::New(Box::new(new)).of(signature.interface.clone(), line))
    }
}
