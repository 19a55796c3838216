//! A texture's shader for use elsewhere. Other languages are made from the WGSL by naga.

use naga::back::{glsl, hlsl};
use naga::{ArraySize, Handle, Module, ScalarKind, ShaderStage, Type, TypeInner};

use super::GpuError;
use crate::noise::Texture;

const PAGE: &str = include_str!("../../shaders/page.html");

/// Self-contained WGSL for an image of some size, with the settings filled in.
pub fn to_wgsl(texture: &Texture, size: u32) -> Result<String, GpuError> {
    let module = naga::front::wgsl::parse_str(&texture.shader([size; 2]))?;
    // The uniform buffer is the shader's first global variable.
    let uniforms_type = module.global_variables.iter().map(|(_, variable)| variable.ty).next();
    let uniforms = [texture.uniforms([size; 2])];
    let literal = uniforms_type.map(|ty| literal(&module, ty, bytemuck::cast_slice(&uniforms), 2));
    Ok(texture.standalone_shader([size; 2], &literal.unwrap_or_default()))
}

/// The same as a fragment shader in GLSL ES 3.00, which takes `in vec2 v_uv`.
pub fn to_glsl(texture: &Texture, size: u32) -> Result<String, GpuError> {
    let (module, info) = validated_module(texture, size)?;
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

/// The same as HLSL, with the entry points `quad` and `paint`.
pub fn to_hlsl(texture: &Texture, size: u32) -> Result<String, GpuError> {
    let (module, info) = validated_module(texture, size)?;
    let mut source = String::new();
    let options =
        hlsl::Options { force_loop_bounding: false, restrict_indexing: false, ..Default::default() };
    hlsl::Writer::new(&mut source, &options, &Default::default()).write(&module, &info, None)?;
    Ok(source)
}

/// A page that draws the texture from a uniform buffer, as the app does.
pub fn to_html(texture: &Texture, size: u32) -> String {
    let uniforms = [texture.uniforms([size; 2])];
    PAGE.replace("$WORDS", &format!("{:?}", bytemuck::cast_slice::<_, u32>(&uniforms)))
        .replace("$SHADER", &texture.shader([size; 2]))
}

/// Parses the texture's WGSL, and removes what its settings leave unused.
fn validated_module(texture: &Texture, size: u32) -> Result<(Module, naga::valid::ModuleInfo), GpuError> {
    let mut module = naga::front::wgsl::parse_str(&to_wgsl(texture, size)?)?;
    let mut validator = naga::valid::Validator::new(Default::default(), naga::valid::Capabilities::empty());
    // Compacting needs a valid module and renumbers its parts, so it is validated before and after.
    validator.validate(&module)?;
    naga::compact::compact(&mut module, naga::compact::KeepUnused::No);
    let info = validator.validate(&module)?;
    Ok((module, info))
}

/// Writes the value at the start of `words` as a WGSL expression of type `ty`. The words have 32 bits each,
/// and `depth` is the level of indentation.
fn literal(module: &Module, ty: Handle<Type>, words: &[u32], depth: usize) -> String {
    let scalar = |kind: ScalarKind, word: u32| match kind {
        ScalarKind::Float => format!("{:?}", f32::from_bits(word)),
        ScalarKind::Sint => (word as i32).to_string(),
        _ => word.to_string(),
    };
    let block = |name: &str, lines: Vec<String>| {
        let indent = "    ".repeat(depth);
        format!("{name}(\n{indent}{}\n{})", lines.join(&format!("\n{indent}")), &indent[4..])
    };
    match &module.types[ty].inner {
        TypeInner::Scalar(only) => scalar(only.kind, words[0]),
        TypeInner::Vector { size, scalar: each } => {
            let parts: Vec<String> =
                words[..*size as usize].iter().map(|&word| scalar(each.kind, word)).collect();
            format!("vec{}({})", *size as usize, parts.join(", "))
        }
        &TypeInner::Array { base, size: ArraySize::Constant(count), stride } => {
            let item = |k: u32| literal(module, base, &words[(k * stride / 4) as usize..], depth + 1) + ",";
            block("array", (0..count.get()).map(item).collect())
        }
        TypeInner::Struct { members, .. } => {
            let field = |member: &naga::StructMember| {
                let value = literal(module, member.ty, &words[member.offset as usize / 4..], depth + 1);
                format!("{value}, // {}", member.name.as_deref().unwrap_or_default())
            };
            block(module.types[ty].name.as_deref().unwrap_or_default(), members.iter().map(field).collect())
        }
        other => unreachable!("the uniforms hold no {other:?}"),
    }
}
