//! A texture's shader for use elsewhere. Other languages are made from the WGSL by naga.

use naga::back::{glsl, hlsl};
use naga::{ArraySize, Handle, Module, ScalarKind, ShaderStage, Type, TypeInner};

use super::GpuError;
use crate::noise::{Look, Texture};

const UNIFORMS: &str = include_str!("../../shaders/uniforms.wgsl");
const PAGE: &str = include_str!("../../shaders/page.html");

/// Self-contained WGSL for an image of some size, with the settings filled in.
pub fn to_wgsl(texture: &Texture, size: u32) -> Result<String, GpuError> {
    filled_in(&texture.into(), size, false)
}

/// The same as a fragment shader in GLSL ES 3.00, which takes `in vec2 v_uv`.
pub fn to_glsl(texture: &Texture, size: u32) -> Result<String, GpuError> {
    glsl_of(&to_wgsl(texture, size)?)
}

/// The same as HLSL, with the entry points `quad` and `paint`.
pub fn to_hlsl(texture: &Texture, size: u32) -> Result<String, GpuError> {
    hlsl_of(&to_wgsl(texture, size)?)
}

/// The WGSL with a constant for each uniform that it reads.
pub(super) fn filled_in(look: &Look, size: u32, is_animated: bool) -> Result<String, GpuError> {
    let module = naga::front::wgsl::parse_str(UNIFORMS)?;
    let uniforms = [look.texture.uniforms_with(&look.finish, [size; 2])];
    let settings = settings(&module, bytemuck::cast_slice(&uniforms));
    Ok(look.exported_shader([size; 2], is_animated, |mut source| {
        let mut constants = String::new();
        // `uniforms.grout` must not be found inside `uniforms.grout_colour`, which comes after it.
        for Setting { path, name, value } in settings.iter().rev() {
            // glslang refuses the HLSL of a constant that is a struct, so a layer is a function.
            let is_layer = value.starts_with("Layer");
            source = source
                .replace(&format!("uniforms.{path}"), &format!("{name}{}", if is_layer { "()" } else { "" }));
            let declaration = match path.as_str() {
                _ if is_layer => format!("fn {name}() -> Layer {{ return {value}; }}\n"),
                "time" if is_animated => format!("var<private> {name} = {value};\n"),
                _ => format!("const {name} = {value};\n"),
            };
            constants.insert_str(0, &declaration);
        }
        constants + &source
    }))
}

/// A uniform, or an item of one that is an array.
struct Setting {
    /// What follows `uniforms.` in the shader.
    path: String,
    name: String,
    value: String,
}

fn settings(module: &Module, words: &[u32]) -> Vec<Setting> {
    let uniforms = module.types.iter().find(|(_, ty)| ty.name.as_deref() == Some("Uniforms"));
    let Some(TypeInner::Struct { members, .. }) = uniforms.map(|(_, ty)| &ty.inner) else {
        return Vec::new();
    };
    let mut settings = Vec::new();
    for member in members {
        let field = member.name.as_deref().unwrap_or_default();
        let words = &words[member.offset as usize / 4..];
        if let TypeInner::Array { base, size: ArraySize::Constant(count), stride } =
            module.types[member.ty].inner
        {
            // Bevy's `naga_oil` refuses a name that ends in a digit, so items have letters.
            settings.extend((0..count.get()).zip('a'..).map(|(place, letter)| Setting {
                path: format!("{field}[{place}]"),
                name: format!("setting_{field}_{letter}"),
                value: literal(module, base, &words[(place * stride / 4) as usize..]),
            }));
        } else {
            let value = literal(module, member.ty, words);
            settings.push(Setting { path: field.into(), name: format!("setting_{field}"), value });
        }
    }
    settings
}

pub(super) fn glsl_of(wgsl: &str) -> Result<String, GpuError> {
    let (module, info) = validated_module(wgsl)?;
    let mut source = String::new();
    let options = glsl::Options {
        version: glsl::Version::Embedded { version: 300, is_webgl: true },
        ..Default::default()
    };
    let stage = glsl::PipelineOptions {
        shader_stage: ShaderStage::Fragment,
        entry_point: "paint".into(),
        multiview: None,
    };
    glsl::Writer::new(&mut source, &module, &info, &options, &stage, Default::default())?.write()?;
    // The names that naga makes up for the input and the output are replaced by readable ones.
    Ok(source.replace("_vs2fs_location0", "v_uv").replace("_fs2p_location0", "frag_colour"))
}

pub(super) fn hlsl_of(wgsl: &str) -> Result<String, GpuError> {
    let (module, info) = validated_module(wgsl)?;
    let mut source = String::new();
    let options =
        hlsl::Options { force_loop_bounding: false, restrict_indexing: false, ..Default::default() };
    hlsl::Writer::new(&mut source, &options, &Default::default()).write(&module, &info, None)?;
    Ok(source)
}

/// A page that draws the texture from a uniform buffer, as the app does.
pub fn to_html(texture: &Texture, size: u32) -> String {
    page_of(&texture.into(), size)
}

pub(super) fn page_of(look: &Look, size: u32) -> String {
    let uniforms = [look.texture.uniforms_with(&look.finish, [size; 2])];
    PAGE.replace("$WORDS", &format!("{:?}", bytemuck::cast_slice::<_, u32>(&uniforms)))
        .replace("$SEED", &look.texture.pattern.seed.to_string())
        .replace("$SHADER", &look.shader([size; 2]))
}

fn validated_module(wgsl: &str) -> Result<(Module, naga::valid::ModuleInfo), GpuError> {
    let mut module = naga::front::wgsl::parse_str(wgsl)?;
    let mut validator = naga::valid::Validator::new(Default::default(), naga::valid::Capabilities::empty());
    // Compacting needs a valid module and renumbers its parts, so it is validated before and after.
    validator.validate(&module)?;
    naga::compact::compact(&mut module, naga::compact::KeepUnused::No);
    let info = validator.validate(&module)?;
    Ok((module, info))
}

/// Writes the value at the start of `words`, which have 32 bits each, as a WGSL expression of type `ty`.
fn literal(module: &Module, ty: Handle<Type>, words: &[u32]) -> String {
    let scalar = |kind: ScalarKind, word: u32| match kind {
        ScalarKind::Float => format!("{:?}f", f32::from_bits(word)),
        // The least `i32` has no literal with a suffix.
        ScalarKind::Sint => (word as i32).to_string(),
        _ => format!("{word}u"),
    };
    let call = |name: &str, parts: Vec<String>| format!("{name}({})", parts.join(", "));
    match &module.types[ty].inner {
        TypeInner::Scalar(only) => scalar(only.kind, words[0]),
        TypeInner::Vector { size, scalar: each } => {
            let parts = words[..*size as usize].iter().map(|&word| scalar(each.kind, word));
            call(&format!("vec{}", *size as usize), parts.collect())
        }
        TypeInner::Struct { members, .. } => {
            let fields =
                members.iter().map(|member| literal(module, member.ty, &words[member.offset as usize / 4..]));
            call(module.types[ty].name.as_deref().unwrap_or_default(), fields.collect())
        }
        other => unreachable!("the uniforms hold no {other:?}"),
    }
}
