//! Where a bin is submitted, and in which language.

/// HDU's and Codeforces' limit on a source file. It is assumed for judges that we could not confirm.
pub const SIZE_LIMIT: usize = 65_536;

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
pub enum Language {
    Rust,
    C,
}

pub struct Judge {
    /// The problem's page.
    pub page: Option<String>,
    /// Whether it is HDU or POJ, which take no Rust.
    c_only: bool,
}

impl Judge {
    /// The judge of the bin `name`. The page is the first link in the header of its `source`,
    /// or else follows from the name.
    pub fn of(name: &str, source: &str) -> Judge {
        let mut header = source.lines().take_while(|line| line.contains("//!"));
        let link = header.find_map(|line| {
            let start = line.find("https://").or(line.find("http://"))?;
            line[start..].split([')', '>', ' ']).next().map(String::from)
        });
        let page = |prefix: &str, site: &str| {
            let number =
                name.strip_prefix(prefix)?.split(|letter: char| !letter.is_ascii_digit()).next()?;
            (!number.is_empty()).then(|| format!("{site}{number}"))
        };
        Judge {
            page: link
                .or(page("hdu", "https://acm.hdu.edu.cn/showproblem.php?pid="))
                .or(page("poj", "http://poj.org/problem?id=")),
            c_only: name.starts_with("hdu") || name.starts_with("poj"),
        }
    }

    pub fn language(&self) -> Language {
        if self.c_only {
            Language::C
        } else {
            Language::Rust
        }
    }

    /// Where to submit a file in `language`, and what to choose there.
    pub fn advice(&self, language: Language) -> String {
        let page = self.page.as_deref().unwrap_or("the problem's judge");
        match (language, self.c_only) {
            (Language::C, true) => format!("Submit to {page} and choose GCC."),
            (Language::C, false) => format!("Submit to {page} and choose C."),
            (Language::Rust, false) => {
                format!("Submit to {page} and choose Rust (edition 2018 or later).")
            }
            (Language::Rust, true) => format!(
                "{page} takes no Rust. Submit to a mirror (see docs/paste.md) and choose Rust."
            ),
        }
    }
}
