//! The project that the tool is run in: a checkout of stone-games, or a crate that depends on it.

use anyhow::{Context, Result};
use cargo_metadata::{semver::Version, Dependency, DependencyKind, Metadata, Package};
use std::path::{Path, PathBuf};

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
    /// The short name and the problem's link that cargo-compete has saved. Otherwise its name, and none.
    pub alias: String,
    pub link: Option<String>,
    pub file: PathBuf,
    pub edition: String,
    /// The project's own library, if it has one, and then stone-games.
    pub libraries: Vec<Library>,
    /// The features that are on by default.
    pub features: Vec<String>,
}

pub struct Project {
    pub root: PathBuf,
    /// Sorted by name.
    pub bins: Vec<Bin>,
    /// The crates that it depends on, besides those that can be pasted.
    pub other_crates: Vec<Dependency>,
    /// The versions of all that it depends on, by name.
    pub versions: Vec<(String, Version)>,
}

impl Project {
    /// Asks cargo where the bins and libraries are, of the package that holds `folder`.
    pub fn around(folder: &Path) -> Result<Project> {
        let root = folder.ancestors().find(|root| root.join("Cargo.toml").is_file());
        let root = root
            .context("run this inside a checkout of stone-games, or a crate that depends on it")?;
        let mut metadata = metadata(root, &["--no-deps"])?;
        // The checkout pastes no other package, and would have to download its tools' test crates.
        if own_package(&metadata, root)?.name != "stone-games" {
            metadata = self::metadata(root, &[])?;
        }
        let package = own_package(&metadata, root)?;
        let root = package.manifest_path.parent().map_or(root, |root| root.as_std_path());
        let node = metadata.resolve.as_ref().map(|resolve| &resolve[&package.id]);
        let deps =
            node.iter().flat_map(|node| &node.deps).map(|used| (&metadata[&used.pkg], &used.name));

        let library = |package: &Package, name: Option<&str>| {
            let target = package.targets.iter().find(|target| target.is_lib())?;
            Some(Library {
                name: name.unwrap_or(&target.name).replace('-', "_"),
                file: target.src_path.clone().into(),
                is_ours: package.name == "stone-games",
            })
        };
        let used = deps.clone().filter_map(|(package, name)| library(package, Some(name)));
        let libraries: Vec<Library> =
            library(package, None).into_iter().chain(used.filter(|used| used.is_ours)).collect();
        let bin = |target: &cargo_metadata::Target| {
            let saved = &package.metadata["cargo-compete"]["bin"][&target.name];
            Bin {
                name: target.name.clone(),
                alias: saved["alias"].as_str().unwrap_or(&target.name).into(),
                link: saved["problem"].as_str().map(String::from),
                file: target.src_path.clone().into(),
                edition: target.edition.to_string(),
                libraries: libraries.clone(),
                features: node.map(|node| node.features.clone()).unwrap_or_default(),
            }
        };
        let mut bins: Vec<Bin> =
            package.targets.iter().filter(|target| target.is_bin()).map(bin).collect();
        bins.sort_by(|a, b| a.name.cmp(&b.name));
        let mut other_crates = package.dependencies.clone();
        other_crates.retain(|used| {
            used.kind == DependencyKind::Normal
                && !["stone-games", "proconio", "itertools"].contains(&&*used.name)
        });
        let versions = deps.map(|(used, _)| (used.name.clone(), used.version.clone())).collect();
        Ok(Project { root: root.into(), bins, other_crates, versions })
    }

    pub fn bin(&self, name: &str) -> Result<&Bin> {
        let by_alias = || self.bins.iter().find(|bin| bin.alias == name);
        self.bins.iter().find(|bin| bin.name == name).or_else(by_alias).with_context(|| {
            let names: Vec<&str> = self.bins.iter().map(|bin| bin.name.as_str()).collect();
            format!("no bin is named {name}; the bins are {}", names.join(", "))
        })
    }
}

fn metadata(root: &Path, flags: &[&str]) -> Result<Metadata> {
    let arguments = [&["metadata", "--format-version=1"], flags].concat();
    Ok(cargo_metadata::MetadataCommand::parse(crate::toolchain::cargo(root, &arguments)?)?)
}

fn own_package<'a>(metadata: &'a Metadata, root: &Path) -> Result<&'a Package> {
    let manifest = root.join("Cargo.toml").canonicalize().ok();
    let package = metadata
        .packages
        .iter()
        .find(|package| package.manifest_path.canonicalize().ok() == manifest);
    package.context("run this inside one package of the workspace")
}
