//! The project that the tool is run in: a checkout of stone-games, or a crate that depends on it.

use crate::stand_ins;
use crate::toolchain::{about_rustc, cargo, run};
use anyhow::{Context, Result};
use cargo_metadata::{
    semver::Version, DependencyKind, Metadata, MetadataCommand, Package, PackageId, Target,
};
use std::path::{Path, PathBuf};

const OURS: &str = "stone-games";

/// A crate that a bin may use, and that goes into its file.
#[derive(Clone)]
pub struct Library {
    /// As the bin names it.
    pub name: String,
    pub file: PathBuf,
    /// Whether it is stone-games.
    pub is_ours: bool,
}

#[derive(Clone)]
pub struct Bin {
    pub name: String,
    /// The short name that cargo-compete has saved, such as `a` for `abc1-a`. Otherwise it is `name`.
    pub alias: String,
    /// The problem's link, if cargo-compete has saved one.
    pub link: Option<String>,
    pub file: PathBuf,
    pub edition: String,
    /// The project's own library, if it has one, and then stone-games.
    pub libraries: Vec<Library>,
    /// The features that are on by default.
    pub features: Vec<String>,
}

impl Bin {
    /// The name that it knows our library by, if it depends on that.
    pub fn name_of_ours(&self) -> Option<&str> {
        self.libraries.iter().find(|library| library.is_ours).map(|ours| ours.name.as_str())
    }
}

/// A crate that a package depends on.
#[derive(Clone)]
pub struct Crate {
    /// As the code names it.
    pub name: String,
    /// The same, unless the manifest renames it.
    pub own_name: String,
    pub package: String,
    pub id: PackageId,
    pub version: Version,
    pub features: Vec<String>,
    pub origin: Origin,
    /// Its first source file.
    pub file: PathBuf,
    /// The manifest of the package that depends on it.
    pub manifest: PathBuf,
    /// How it is named in `cargo build --package`.
    pub spec: String,
}

impl Crate {
    /// Whether an `error` of rustc's names it.
    pub fn is_named_in(&self, error: &str) -> bool {
        [&self.name, &self.own_name].iter().any(|name| error.contains(&format!("`{name}`")))
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum Origin {
    /// The public registry, which the judges use.
    Registry,
    Path,
    /// Git, or another registry.
    Elsewhere,
}

pub struct Project {
    pub root: PathBuf,
    pub workspace: PathBuf,
    /// Where cargo builds.
    pub target: PathBuf,
    /// Sorted by name.
    pub bins: Vec<Bin>,
    /// Its dependencies other than stone-games, and then the dependencies of stone-games.
    pub crates: Vec<Crate>,
}

impl Project {
    /// Asks cargo where the bins and libraries are, of the package that holds `folder`.
    pub fn around(folder: &Path) -> Result<Project> {
        let root = folder.ancestors().find(|root| root.join("Cargo.toml").is_file());
        let root = root
            .context("run this inside a checkout of stone-games, or a crate that depends on it")?;
        let manifest = root.join("Cargo.toml");
        let mut metadata = ask_cargo(root, &manifest, "--no-deps")?;
        // In a checkout of stone-games that is enough, unless the user has added a crate. To list the
        // dependencies too, cargo would have to download all that the tools' tests use.
        let package = own_package(&metadata, &manifest)?;
        let has_more = package.dependencies.iter().any(|used| stand_ins::of(&used.name).is_none());
        if package.name != OURS || has_more {
            metadata = resolve(root, &manifest)?;
        }
        let package = own_package(&metadata, &manifest)?;

        let mut libraries = Vec::new();
        if let Some(own) = library_of(package) {
            libraries.push(Library {
                name: own.name.replace('-', "_"),
                file: own.src_path.clone().into(),
                is_ours: package.name == OURS,
            });
        }
        let mut crates = dependencies(&metadata, package, &manifest);
        let ours: Vec<Crate> = crates.extract_if(.., |used| used.package == OURS).collect();
        if let Some(library) = ours.first() {
            crates.extend(dependencies(&metadata, &metadata[&library.id], &manifest));
        }
        for used in ours {
            libraries.push(Library { name: used.name, file: used.file, is_ours: true });
        }

        let node = metadata.resolve.as_ref().map(|resolve| &resolve[&package.id]);
        let bin = |target: &Target| {
            let (alias, link) =
                saved_by_cargo_compete(package, &target.name).unwrap_or((&target.name, None));
            Bin {
                name: target.name.clone(),
                alias: alias.into(),
                link: link.map(String::from),
                file: target.src_path.clone().into(),
                edition: target.edition.to_string(),
                libraries: libraries.clone(),
                features: node.map(|node| node.features.clone()).unwrap_or_default(),
            }
        };
        let mut bins: Vec<Bin> =
            package.targets.iter().filter(|target| target.is_bin()).map(bin).collect();
        bins.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Project {
            root: package.manifest_path.parent().map_or(root.into(), Into::into),
            workspace: metadata.workspace_root.clone().into(),
            target: metadata.target_directory.clone().into(),
            bins,
            crates,
        })
    }

    pub fn bin(&self, name: &str) -> Result<&Bin> {
        let by_alias = || self.bins.iter().find(|bin| bin.alias == name);
        self.bins.iter().find(|bin| bin.name == name).or_else(by_alias).with_context(|| {
            let names: Vec<&str> = self.bins.iter().map(|bin| bin.name.as_str()).collect();
            format!("no bin is named {name}; the bins are {}", names.join(", "))
        })
    }

    /// What another package's `manifest` depends on, under this project's settings for cargo.
    pub fn crates_of(&self, manifest: &Path) -> Result<Vec<Crate>> {
        let metadata = resolve(&self.root, manifest)?;
        Ok(dependencies(&metadata, own_package(&metadata, manifest)?, manifest))
    }

    /// A `path` as it is shown to the user: relative to the project's root, if it lies below that.
    pub fn show(&self, path: &Path) -> String {
        match path.strip_prefix(&self.root) {
            Ok(inside) if path != self.root => inside.display().to_string(),
            _ => path.display().to_string(),
        }
    }
}

/// Runs `cargo metadata` in `folder`, and goes online only if it must.
fn ask_cargo(folder: &Path, manifest: &Path, flag: &str) -> Result<Metadata> {
    let attempt = |more: &[&str]| {
        let mut command = cargo(folder);
        command.args(["metadata", "--format-version=1", flag, "--manifest-path"]).arg(manifest);
        run(command.args(more))
    };
    Ok(MetadataCommand::parse(attempt(&["--offline"]).or_else(|_| attempt(&[]))?)?)
}

/// The metadata with the dependencies. Those that only another operating system needs are left out,
/// since cargo has never fetched them.
fn resolve(folder: &Path, manifest: &Path) -> Result<Metadata> {
    ask_cargo(folder, manifest, &format!("--filter-platform={}", about_rustc("host")?))
}

fn own_package<'a>(metadata: &'a Metadata, manifest: &Path) -> Result<&'a Package> {
    let manifest = manifest.canonicalize().ok();
    let is_own = |package: &&Package| package.manifest_path.canonicalize().ok() == manifest;
    metadata.packages.iter().find(is_own).context("run this inside one package of the workspace")
}

fn library_of(package: &Package) -> Option<&Target> {
    package
        .targets
        .iter()
        .find(|target| target.is_lib() || target.is_rlib() || target.is_proc_macro())
}

/// The crates that the code of `package` can name. `metadata` is that of this `manifest`.
fn dependencies(metadata: &Metadata, package: &Package, manifest: &Path) -> Vec<Crate> {
    let mut crates = Vec::new();
    let Some(resolve) = &metadata.resolve else { return crates };
    for edge in &resolve[&package.id].deps {
        let used = &metadata[&edge.pkg];
        let Some(library) = library_of(used) else { continue };
        if edge.dep_kinds.iter().all(|usage| usage.kind != DependencyKind::Normal) {
            continue;
        }
        let source = used.source.as_ref().map_or("", |source| &source.repr);
        let address = source.trim_start_matches("registry+");
        crates.push(Crate {
            name: edge.name.clone(),
            own_name: library.name.replace('-', "_"),
            package: used.name.clone(),
            id: used.id.clone(),
            version: used.version.clone(),
            features: resolve[&edge.pkg].features.clone(),
            origin: match &used.source {
                Some(source) if source.is_crates_io() => Origin::Registry,
                Some(_) => Origin::Elsewhere,
                None => Origin::Path,
            },
            file: library.src_path.clone().into(),
            manifest: manifest.into(),
            spec: format!("{address}#{}@{}", used.name, used.version),
        });
    }
    crates
}

/// The alias and the link of the bin of this `name`. cargo-compete reads both of these forms:
///
/// ```toml
/// abc1-a = { alias = "a", problem = "https://…" }
/// a = { name = "abc1-a", problem = { url = "https://…" } }
/// ```
fn saved_by_cargo_compete<'a>(
    package: &'a Package,
    name: &str,
) -> Option<(&'a str, Option<&'a str>)> {
    let entries = package.metadata["cargo-compete"]["bin"].as_object()?;
    entries.iter().find_map(|(key, entry)| {
        let (bin, alias) = match entry["alias"].as_str() {
            Some(alias) => (key.as_str(), alias),
            None => (entry["name"].as_str().unwrap_or(key), key.as_str()),
        };
        let link = entry["problem"].as_str().or(entry["problem"]["url"].as_str());
        (bin == name).then_some((alias, link))
    })
}
