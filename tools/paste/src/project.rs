//! The project that the tool is run in: a checkout of stone-games, or a crate that depends on it.

use anyhow::{bail, Context, Result};
use serde_json::Value;
use std::fs;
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
}

impl Project {
    /// The project that holds `folder`.
    pub fn around(folder: &Path) -> Result<Project> {
        for root in folder.ancestors() {
            if root.join("src/games").is_dir() && root.join("src/judge").is_dir() {
                return Ok(Project::checkout(root));
            }
            if root.join("Cargo.toml").is_file() {
                return Project::package(root);
            }
        }
        bail!("run this inside a checkout of stone-games, or a crate that depends on it")
    }

    fn checkout(root: &Path) -> Project {
        let libraries = vec![Library {
            name: "stone_games".into(),
            file: root.join("src/lib.rs"),
            is_ours: true,
        }];
        let bin = |path: PathBuf| {
            let name = path.file_stem()?.to_str()?.to_string();
            let file = if path.is_dir() { path.join("main.rs") } else { path };
            let (edition, libraries) = ("2021".into(), libraries.clone());
            (file.is_file() && file.extension()? == "rs").then_some(Bin {
                name,
                file,
                edition,
                libraries,
                features: Vec::new(),
            })
        };
        Project {
            root: root.into(),
            bins: entries(&root.join("src/bin")).into_iter().filter_map(bin).collect(),
        }
    }

    /// Asks cargo where the package's bins and libraries are.
    fn package(root: &Path) -> Result<Project> {
        let metadata: Value = serde_json::from_str(&crate::toolchain::cargo(
            root,
            &["metadata", "--format-version=1"],
        )?)?;
        let with_id =
            |all: &Value, id: &Value| list(all).iter().find(|entry| entry["id"] == *id).cloned();
        let id = &metadata["resolve"]["root"];
        let package = with_id(&metadata["packages"], id)
            .context("run this inside one package of the workspace")?;
        let node = with_id(&metadata["resolve"]["nodes"], id).unwrap_or_default();

        let library = |package: &Value, name: Option<&Value>| {
            let target = targets(package, "lib").next()?;
            let name = text(name.unwrap_or(&target["name"])).replace('-', "_");
            Some(Library {
                name,
                file: text(&target["src_path"]).into(),
                is_ours: package["name"] == "stone-games",
            })
        };
        let ours = list(&node["deps"]).iter().filter_map(|used| {
            library(&with_id(&metadata["packages"], &used["pkg"])?, Some(&used["name"]))
        });
        let libraries: Vec<Library> = library(&package, None)
            .into_iter()
            .chain(ours.filter(|library| library.is_ours))
            .collect();
        let bin = |target: &Value| Bin {
            name: text(&target["name"]),
            file: text(&target["src_path"]).into(),
            edition: text(&target["edition"]),
            libraries: libraries.clone(),
            features: list(&node["features"]).iter().map(text).collect(),
        };
        let mut bins: Vec<Bin> = targets(&package, "bin").map(bin).collect();
        bins.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(Project { root: root.into(), bins })
    }

    pub fn bin(&self, name: &str) -> Result<&Bin> {
        self.bins.iter().find(|bin| bin.name == name).with_context(|| {
            let names: Vec<&str> = self.bins.iter().map(|bin| bin.name.as_str()).collect();
            format!("no bin is named {name}; the bins are {}", names.join(", "))
        })
    }

    /// The input files of a bin's test cases.
    pub fn cases(&self, bin: &str) -> Vec<PathBuf> {
        let mut files = entries(&self.root.join("testdata").join(bin));
        files.retain(|file| file.extension().is_some_and(|extension| extension == "in"));
        files
    }
}

fn list(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

fn text(value: &Value) -> String {
    value.as_str().unwrap_or_default().into()
}

fn targets<'a>(package: &'a Value, kind: &'a str) -> impl Iterator<Item = &'a Value> {
    list(&package["targets"])
        .iter()
        .filter(move |target| list(&target["kind"]).contains(&kind.into()))
}

fn entries(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let mut paths: Vec<PathBuf> = entries.map(|entry| entry.path()).collect();
    paths.sort();
    paths
}
