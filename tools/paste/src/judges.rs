//! Where a bin is submitted, and in which language.

/// HDU's and Codeforces' limit on a source file. It is assumed where we could not confirm one.
const USUAL_LIMIT: usize = 65_536;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Language {
    Rust,
    C,
}

/// What a judge is known to compile.
#[derive(Clone, Copy, PartialEq)]
enum Takes {
    NoRust,
    /// C, and perhaps Rust.
    C,
    /// Rust, in one of these editions.
    Rust(&'static [&'static str]),
}

const ANY_EDITION: &[&str] = &["2018", "2021", "2024"];

struct Site {
    /// Part of its address.
    host: &'static str,
    /// What the names of its bins start with.
    prefixes: &'static [&'static str],
    /// The address of a problem, without its number.
    page: Option<&'static str>,
    takes: Takes,
    limit: usize,
}

const UNKNOWN: Site = Site {
    host: "",
    prefixes: &[],
    page: None,
    takes: Takes::Rust(ANY_EDITION),
    limit: USUAL_LIMIT,
};
/// Codeforces and AtCoder need no entry: they take Rust, within the usual limit.
const SITES: [Site; 8] = [
    Site {
        host: "hdu.edu.cn",
        prefixes: &["hdu"],
        page: Some("https://acm.hdu.edu.cn/showproblem.php?pid="),
        takes: Takes::NoRust,
        ..UNKNOWN
    },
    Site {
        host: "//poj.org",
        prefixes: &["poj"],
        page: Some("http://poj.org/problem?id="),
        takes: Takes::NoRust,
        ..UNKNOWN
    },
    Site { host: "spoj.com", prefixes: &["spoj"], takes: Takes::C, ..UNKNOWN },
    Site {
        host: "luogu.com",
        prefixes: &["luogu_p"],
        page: Some("https://www.luogu.com.cn/problem/P"),
        takes: Takes::Rust(&["2024"]),
        ..UNKNOWN
    },
    Site { host: "yosupo.jp", takes: Takes::Rust(&["2024"]), ..UNKNOWN },
    // Its Rust 1.75 is older than the edition of 2024.
    Site {
        host: "cses.fi",
        prefixes: &["cses"],
        page: Some("https://cses.fi/problemset/task/"),
        takes: Takes::Rust(&["2018", "2021"]),
        limit: 128_000,
    },
    Site { host: "kattis.com", limit: 128 * 1024, ..UNKNOWN },
    Site { host: "loj.ac", prefixes: &["loj"], page: Some("https://loj.ac/p/"), ..UNKNOWN },
];

pub struct Judge {
    /// The problem's page.
    pub page: Option<String>,
    takes: Takes,
    /// On the size of a source file.
    pub limit: usize,
}

impl Judge {
    /// The judge of the bin `name`, by the first link in the header of its `source`, or else by
    /// the name.
    pub fn of(name: &str, source: &str) -> Judge {
        let mut header = source.lines().take_while(|line| line.contains("//!"));
        let link = header.find_map(|line| {
            let start = line.find("https://").or(line.find("http://"))?;
            line[start..].split([')', '>', ' ']).next().map(String::from)
        });
        let rest = |site: &Site| site.prefixes.iter().find_map(|prefix| name.strip_prefix(prefix));
        let by_link =
            || SITES.iter().find(|site| link.as_ref().is_some_and(|link| link.contains(site.host)));
        let site =
            SITES.iter().find(|site| rest(site).is_some()).or_else(by_link).unwrap_or(&UNKNOWN);
        let number =
            rest(site).and_then(|rest| rest.split(|letter: char| !letter.is_ascii_digit()).next());
        let numbered = site.page.zip(number.filter(|number| !number.is_empty()));
        let page = link.or(numbered.map(|(page, number)| format!("{page}{number}")));
        Judge { page, takes: site.takes, limit: site.limit }
    }

    pub fn language(&self) -> Language {
        match self.takes {
            Takes::Rust(_) => Language::Rust,
            Takes::NoRust | Takes::C => Language::C,
        }
    }

    /// The editions that it may compile Rust as.
    pub fn editions(&self) -> &'static [&'static str] {
        match self.takes {
            Takes::Rust(editions) => editions,
            Takes::NoRust | Takes::C => ANY_EDITION,
        }
    }

    /// Where to submit a file in `language`, and what to choose there. Rust has passed under
    /// these `editions`.
    pub fn advice(&self, language: Language, editions: &[&str]) -> String {
        let page = self.page.as_deref().unwrap_or("the problem's judge");
        let rust = format!(
            "Rust (edition {})",
            editions.join(" or ").replacen(" or", ",", editions.len() / 3)
        );
        match (language, self.takes == Takes::NoRust) {
            (Language::C, true) => format!("Submit to {page} and choose GCC."),
            (Language::C, false) => format!("Submit to {page} and choose C."),
            (Language::Rust, false) => format!("Submit to {page} and choose {rust}."),
            (Language::Rust, true) => format!(
                "{page} takes no Rust. Submit to a mirror (see docs/paste.md) and choose {rust}."
            ),
        }
    }
}
