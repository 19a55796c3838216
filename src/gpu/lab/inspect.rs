//! Reads what a shader needs from its own declarations.

use std::ops::Range;

use naga::{AddressSpace, Handle, Module, ScalarKind, ShaderStage, Type, TypeInner};

use crate::course::syntax::{Token, WGSL};
use crate::shader_lab::{BAKE, Binding, Diagnostic, Field, Interface, Quad, Resource, Role, Scalar};
use crate::words::{Message, say, words};

words! {
    NO_FRAGMENT = "Nothing paints the pixels yet. Add a function that is marked @fragment.",
        "Pikselleri boyayan bir şey yok. @fragment ile işaretli bir işlev ekleyin.";
    FIRST_OF_SEVERAL = "Of the functions that are marked {0}, the lab runs the first: {1}.",
        "{0} ile işaretli işlevlerden ilki çalıştırılıyor: {1}.";
    NO_BAKE = "The texture “{0}” has no picture. Add a @fragment function called “bake”, and the lab draws it there.",
        "“{0}” dokusunda resim yok. “bake” adlı bir @fragment işlevi ekleyin; laboratuvar onu bu dokuya çizer.";
    CANNOT_BIND = "The lab cannot supply “{0}”. It has uniforms, a texture_2d<f32> and a sampler, in groups 0 to 3.",
        "Laboratuvar “{0}” için veri sağlayamaz. 0 ile 3 arasındaki gruplarda uniform, texture_2d<f32> ve sampler sunar.";
    TOO_LARGE = "The uniform “{0}” has more than {1} bytes.", "“{0}” adlı uniform {1} bayttan büyük.";
    LEFT_AT_ZERO = "The array “{0}” has no control, and holds zeros.", "“{0}” dizisinin denetimi yok; içinde sıfırlar var.";
    IDENTITY = "The matrix “{0}” has no control, and is the identity.", "“{0}” matrisinin denetimi yok; birim matris kullanılıyor.";
}

/// Every device accepts a uniform at a multiple of this many bytes, and of up to `MAX_UNIFORM` bytes.
const UNIFORM_ALIGNMENT: u32 = 256;
const MAX_UNIFORM: u32 = 16_384;
const GROUPS: u32 = 4;

/// Colours that have no default take these in turn.
const COLOURS: [[f64; 3]; 3] = [[0.1, 0.3, 0.6], [1.0, 0.8, 0.4], [0.8, 0.2, 0.2]];
/// Three numbers are a colour, unless their name holds one of these.
const NOT_COLOURS: [&str; 9] =
    ["pos", "dir", "offset", "cent", "axis", "normal", "camera", "origin", "param"];

const SUPPLEMENT: &str = "
struct LabCorner { @builtin(position) position: vec4f, @location(0) uv: vec2f }
@vertex fn lab_vertex(@location(0) at: vec2f) -> LabCorner { return LabCorner(vec4f(at, 0.0, 1.0), 0.5 + 0.5 * at); }
";

/// The interface, and what was guessed or left out. A quad without a buffer has yet to be given its vertices.
pub fn interface_of(module: &Module, code: &str) -> Result<(Interface, Vec<Message>), Diagnostic> {
    let mut inspector = Inspector {
        module,
        code,
        tokens: WGSL.significant_tokens(code),
        interface: Interface::default(),
        remarks: Vec::new(),
    };
    inspector.find_entry_points()?;
    for (handle, variable) in module.global_variables.iter() {
        let span = module.global_variables.get_span(handle).to_range().unwrap_or_default();
        inspector.bind(variable).map_err(|explanation| Diagnostic::new(code, span, explanation))?;
    }
    inspector.interface.size = inspector.interface.size.max(16);
    Ok((inspector.interface, inspector.remarks))
}

pub fn span_of_function(code: &str, name: &str) -> Range<usize> {
    let tokens = WGSL.significant_tokens(code);
    let declaration = tokens.windows(2).find(|pair| pair[0].text == "fn" && pair[1].text == name);
    declaration.map_or(0..0, |pair| pair[1].start..pair[1].end())
}

struct Inspector<'a> {
    module: &'a Module,
    code: &'a str,
    tokens: Vec<Token<'a>>,
    interface: Interface,
    remarks: Vec<Message>,
}

impl<'a> Inspector<'a> {
    fn first_entry_point(&mut self, stage: ShaderStage, attribute: &str) -> Option<&'a naga::EntryPoint> {
        let mut entries =
            self.module.entry_points.iter().filter(|entry| entry.stage == stage && entry.name != BAKE);
        let first = entries.next()?;
        self.remarks.extend(entries.next().map(|_| say!(FIRST_OF_SEVERAL, attribute, first.name.as_str())));
        Some(first)
    }

    fn find_entry_points(&mut self) -> Result<(), Diagnostic> {
        let fragment = self.first_entry_point(ShaderStage::Fragment, "@fragment");
        let fragment = fragment.ok_or_else(|| Diagnostic::new(self.code, 0..0, NO_FRAGMENT.into()))?;
        self.interface.fragment.clone_from(&fragment.name);
        let mut locations = Vec::new();
        if let Some(vertex) = self.first_entry_point(ShaderStage::Vertex, "@vertex") {
            self.interface.vertex.clone_from(&vertex.name);
            for argument in &vertex.function.arguments {
                let bindings = match &self.module.types[argument.ty].inner {
                    TypeInner::Struct { members, .. } => {
                        members.iter().map(|member| &member.binding).collect()
                    }
                    _ => vec![&argument.binding],
                };
                locations.extend(bindings.into_iter().filter_map(|binding| match binding {
                    Some(naga::Binding::Location { location, .. }) => Some(*location),
                    _ => None,
                }));
            }
            locations.sort_unstable();
        } else {
            self.interface.vertex = "lab_vertex".into();
            self.interface.supplement = SUPPLEMENT.into();
            locations.push(0);
        }
        self.interface.quad = Quad { locations, vertices: 4, is_strip: true };
        Ok(())
    }

    fn bind(&mut self, variable: &naga::GlobalVariable) -> Result<(), Message> {
        let Some(naga::ResourceBinding { group, binding }) = variable.binding else { return Ok(()) };
        let name = variable.name.as_deref().unwrap_or_default();
        let ty = &self.module.types[variable.ty].inner;
        let resource = match ty {
            _ if group >= GROUPS => return Err(say!(CANNOT_BIND, name)),
            _ if variable.space == AddressSpace::Uniform => {
                let size = ty.size(self.module.to_ctx()).next_multiple_of(16);
                if size > MAX_UNIFORM {
                    return Err(say!(TOO_LARGE, name, MAX_UNIFORM as usize));
                }
                let offset = self.interface.size.next_multiple_of(UNIFORM_ALIGNMENT);
                self.interface.size = offset + size;
                self.add_fields(&[name], variable.ty, offset);
                Resource::Uniforms { offset, size }
            }
            TypeInner::Sampler { comparison: false } => Resource::Sampler,
            TypeInner::Image {
                dim: naga::ImageDimension::D2,
                arrayed: false,
                class: naga::ImageClass::Sampled { kind: ScalarKind::Float, multi: false },
            } => {
                let has_bake = self.module.entry_points.iter().any(|entry| entry.name == BAKE);
                has_bake.then_some(Resource::Baked).ok_or_else(|| say!(NO_BAKE, name))?
            }
            _ => return Err(say!(CANNOT_BIND, name)),
        };
        self.interface.bindings.push(Binding { group, binding, resource });
        Ok(())
    }

    /// `path` holds the variable's name, and that of each member on the way to this one.
    fn add_fields(&mut self, path: &[&str], ty: Handle<Type>, offset: u32) {
        let leaf = path[path.len() - 1];
        let short = path[usize::from(path.len() > 1)..].join(".");
        let is_taken = self.interface.fields.iter().any(|field| field.name == short);
        let name = if is_taken { path.join(".") } else { short };
        let is_used = self.tokens.iter().filter(|token| token.text == leaf).nth(1).is_some();
        let (scalar, (role, mut default)) = match self.module.types[ty].inner {
            TypeInner::Struct { ref members, .. } => {
                for member in members {
                    let path = [path, &[member.name.as_deref().unwrap_or_default()]].concat();
                    self.add_fields(&path, member.ty, offset + member.offset);
                }
                return;
            }
            TypeInner::Scalar(scalar) => (scalar, self.role_by_name(leaf, scalar, 1)),
            TypeInner::Vector { size, scalar } => (scalar, self.role_by_name(leaf, scalar, size as usize)),
            TypeInner::Matrix { columns, rows, scalar } => {
                self.remarks.extend(is_used.then(|| say!(IDENTITY, name.as_str())));
                // A column of three numbers takes the room of four.
                let stride = (rows as usize).next_power_of_two();
                let identity = (0..columns as usize * stride).map(|k| f64::from(k / stride == k % stride));
                (scalar, (Role::Fixed, identity.collect()))
            }
            _ => return self.remarks.extend(is_used.then(|| say!(LEFT_AT_ZERO, name.as_str()))),
        };
        let given = self.default_in_comment(leaf).filter(|_| matches!(role, Role::Sliders(_) | Role::Colour));
        default.iter_mut().zip(given.iter().flatten()).for_each(|(number, given)| *number = *given);
        let role = match (role, given) {
            (Role::Sliders(usual), Some(_)) => Role::Sliders(range_round(&default).unwrap_or(usual)),
            _ => role,
        };
        let scalar = match scalar.kind {
            ScalarKind::Sint => Scalar::Signed,
            ScalarKind::Uint => Scalar::Unsigned,
            _ => Scalar::Float,
        };
        self.interface.fields.push(Field { name, offset, scalar, role, default, is_used });
    }

    /// Shadertoy's `iTime` and the `u_time` of many tutorials count as `time`.
    fn role_by_name(&self, name: &str, scalar: naga::Scalar, length: usize) -> (Role, Vec<f64>) {
        let name = name.to_lowercase();
        let is = |wanted: &str| {
            ["", "i", "u", "u_"].iter().any(|prefix| name.strip_prefix(prefix) == Some(wanted))
        };
        let is_float = scalar.kind == ScalarKind::Float;
        let (role, number) = match length {
            2.. if is("resolution") => (Role::Resolution, 1.0),
            2.. if is("mouse") => (Role::Mouse, 0.0),
            1 if is("time") => (Role::Time, 0.0),
            1 | 2 if is("scale") => (Role::Sliders([1.0, 40.0]), 6.0),
            1 if is("seed") => (Role::Sliders([0.0, 100.0]), 1.0),
            3 | 4 if is_float && !NOT_COLOURS.iter().any(|word| name.contains(word)) => {
                let earlier = self.interface.fields.iter().filter(|field| field.role == Role::Colour).count();
                return (
                    Role::Colour,
                    COLOURS[earlier % COLOURS.len()].into_iter().chain([1.0]).take(length).collect(),
                );
            }
            1 if is_float => (Role::Sliders([0.0, 2.0]), 1.0),
            _ if is_float => (Role::Sliders([-1.0, 1.0]), 0.5),
            _ => (Role::Sliders([0.0, 16.0]), 1.0),
        };
        (role, vec![number; length])
    }

    /// The numbers of `name: f32, // = 0.5`, or of `// = 1, 2` or `// = #ff8800`.
    fn default_in_comment(&self, name: &str) -> Option<Vec<f64>> {
        let declarations = self.tokens.windows(2).filter(|pair| pair[0].text == name && pair[1].text == ":");
        let comment = |pair: &[Token]| {
            let (rest, comment) = self.code[pair[1].end()..].lines().next()?.split_once("// =")?;
            // The comment belongs to the last field of its line.
            (!rest.contains(':')).then_some(comment.trim())
        };
        let text = declarations.into_iter().find_map(comment)?;
        match text.strip_prefix('#') {
            Some(hex) => (0..3)
                .map(|k| u8::from_str_radix(hex.get(2 * k..2 * k + 2)?, 16).ok())
                .map(|level| Some((f64::from(level?) / 0.255).round() / 1000.0))
                .collect(),
            None => {
                text.split(',').map(|part| part.trim().parse().ok().filter(|n: &f64| n.is_finite())).collect()
            }
        }
    }
}

/// A slider that reaches four times as far as its default.
fn range_round(default: &[f64]) -> Option<[f64; 2]> {
    let reach = 4.0 * default.iter().fold(0.0, |most: f64, number| most.max(number.abs()));
    (reach > 0.0).then(|| [if default.iter().any(|&number| number < 0.0) { -reach } else { 0.0 }, reach])
}
