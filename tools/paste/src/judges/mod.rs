//! Where a bin is submitted, and in which language.

mod sites;

use crate::project::Bin;
use anyhow::{bail, Result};
pub use sites::Variable;
use sites::{Site, Takes, ANY_EDITION, ONLINE_JUDGE, SITES, UNKNOWN, USUAL_LIMIT, WINDOWS};

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Language {
    Rust,
    C,
}

/// What a judge compiles and runs a program with, as far as the program can tell.
#[derive(Clone, Copy)]
pub struct Flags {
    /// The `--cfg` that it sets, or `None` for none. If that is not known, the list has every
    /// possibility: the file must compile under each, and is run under the first.
    pub cfgs: &'static [Option<&'static str>],
    pub variable: Option<Variable>,
    /// The judge's system, if the file must be checked for it too. That is so when the judge runs
    /// Windows and this machine does not, or the other way round.
    pub target: Option<&'static str>,
}

impl Flags {
    /// What the user should know if the file's `text` asks for `ONLINE_JUDGE`, and the judge may not
    /// set it.
    pub fn warning(&self, text: &str) -> Option<&'static str> {
        let asks = text.lines().any(|line| line.contains("cfg") && line.contains("ONLINE_JUDGE"));
        match self.cfgs {
            _ if !asks => None,
            [ONLINE_JUDGE] => None,
            [ONLINE_JUDGE, ..] => Some(
                "The file compiles with and without --cfg ONLINE_JUDGE, and is run with it. Only some \
                 judges set that, so make sure that yours does.",
            ),
            _ => Some("This judge is not known to set --cfg ONLINE_JUDGE, so the file is run without it."),
        }
    }
}

pub struct Judge {
    /// The problem's page.
    pub page: Option<String>,
    pub site: &'static Site,
}

impl Judge {
    /// The judge of a `bin`: by its saved link, by its name, or else by the links at the top of its
    /// `source`.
    pub fn of(bin: &Bin, source: &str) -> Result<Judge> {
        if let Some(saved) = &bin.link {
            return Judge::by_links(&[saved]);
        }
        let links = links_at_the_top(source);
        match Judge::by_name(&bin.name, &links) {
            Some(judge) => Ok(judge),
            None => Judge::by_links(&links),
        }
    }

    /// The judge of a name such as `hdu1536`. The problem's page is made from the number only if none
    /// of the `links` leads to that judge, since the number may be wrong.
    fn by_name(name: &str, links: &[&str]) -> Option<Judge> {
        for site in &SITES {
            let Some(rest) = site.prefixes.iter().find_map(|prefix| name.strip_prefix(prefix))
            else {
                continue;
            };
            // The bin `arcade` is not for AtCoder, though it starts with `arc`.
            if rest.starts_with(char::is_alphabetic) {
                continue;
            }
            let number: String = rest.chars().take_while(char::is_ascii_digit).collect();
            let page = match (links.iter().find(|link| site.is_host_of(link)), site.page) {
                (Some(link), _) => Some(link.to_string()),
                (None, Some(page)) if !number.is_empty() => Some(format!("{page}{number}")),
                _ => None,
            };
            return Some(Judge { page, site });
        }
        None
    }

    fn by_links(links: &[&str]) -> Result<Judge> {
        let first_link =
            |site: &'static Site| Some((site, links.iter().find(|link| site.is_host_of(link))?));
        match SITES.iter().filter_map(first_link).collect::<Vec<_>>()[..] {
            [] => Ok(Judge { page: None, site: &UNKNOWN }),
            [(site, link)] => Ok(Judge { page: Some(link.to_string()), site }),
            [(_, one), (_, other), ..] => bail!(
                "the bin links to two judges, with {one} and {other}. Keep only the problem's own link \
                 above the first function."
            ),
        }
    }

    pub fn language(&self) -> Language {
        match self.site.takes {
            Takes::Rust(_) | Takes::Unknown => Language::Rust,
            Takes::NoRust | Takes::C => Language::C,
        }
    }

    /// The most bytes that a file in `language` may have. If the judge takes no Rust, a Rust file goes to
    /// a mirror, which is assumed to have the usual limit.
    pub fn limit(&self, language: Language) -> usize {
        match (self.site.takes, language) {
            (Takes::NoRust, Language::Rust) => USUAL_LIMIT,
            _ => self.site.limit,
        }
    }

    pub fn flags(&self, language: Language, keep_crates: bool) -> Flags {
        let Site { cfgs, variable, target, .. } = *self.site;
        let target = target.filter(|&target| (target == WINDOWS) != cfg!(windows));
        match language {
            // The crates are built for this machine alone.
            Language::Rust if keep_crates => Flags { cfgs, variable, target: None },
            Language::Rust => Flags { cfgs, variable, target },
            // The judge gets only the C, so its own `--cfg` cannot matter. The likeliest one is used.
            Language::C => Flags { cfgs: &cfgs[..1], variable, target: None },
        }
    }

    /// The editions that it may compile Rust as.
    pub fn editions(&self) -> &'static [&'static str] {
        match self.site.takes {
            Takes::Rust(editions) => editions,
            _ => ANY_EDITION,
        }
    }

    /// Where to submit a file in `language`, and what to choose there. `editions` are those
    /// under which a Rust file has compiled.
    pub fn advice(&self, language: Language, editions: &[&str]) -> String {
        let page = self.page.as_deref().unwrap_or("the problem's judge");
        let editions = match editions {
            [a, b, c] => format!("{a}, {b} or {c}"),
            _ => editions.join(" or "),
        };
        let file = match language {
            Language::Rust => match self.site.rust {
                Some(version) => format!("Rust {version} (edition {editions})"),
                None => format!(
                    "Rust (edition {editions}; this tool does not know the judge's version)"
                ),
            },
            Language::C => "C".into(),
        };
        match (self.site.takes, language) {
            (Takes::Unknown, _) => format!(
                "The judge is not one that this tool knows, so look up its languages and limits. The file is {file}."
            ),
            (Takes::NoRust, Language::C) => format!("Submit to {page} and choose GCC."),
            (Takes::NoRust, Language::Rust) => format!(
                "{page} takes no Rust. Submit to a mirror (see docs/paste.md) and choose {file}."
            ),
            _ => format!("Submit to {page} and choose {file}."),
        }
    }
}

/// The links above the first function, apart from those that only give credit.
///
/// A link to a blog always only gives credit. If some link leads to a problem's page, so do all links
/// to other kinds of page, such as a submission or an article.
fn links_at_the_top(source: &str) -> Vec<&str> {
    let is_code = |line: &str| line.trim_start().trim_start_matches("pub ").starts_with("fn ");
    let top = source.lines().take_while(|line| !is_code(line));
    let mut links = Vec::new();
    for word in top.flat_map(|line| line.split(['(', ')', '<', '>', ' ', '"', '*'])) {
        if let Some(start) = word.find("https://").or(word.find("http://")) {
            links.push(&word[start..]);
        }
    }
    links.retain(|link| !link.contains("/blog/"));
    if links.iter().any(|link| is_a_problem(link)) {
        links.retain(|link| is_a_problem(link));
    }
    links
}

/// Whether `link` leads to the page of a problem, at a known judge.
fn is_a_problem(link: &str) -> bool {
    let has = |word: &str| link.split(['/', '?', '.']).any(|part| part == word);
    SITES.iter().any(|site| site.is_host_of(link))
        && ["problem", "problems", "showproblem", "task", "tasks", "p"].into_iter().any(has)
        && !["editorial", "solution"].into_iter().any(has)
}
