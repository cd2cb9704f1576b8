//! What is known of each judge. `docs/paste.md` has the sources.

/// HDU's and Codeforces' limit on a source file. It is assumed where we could not confirm one.
pub const USUAL_LIMIT: usize = 65_536;

pub const ONLINE_JUDGE: Option<&str> = Some("ONLINE_JUDGE");
const ATCODER: Option<&str> = Some("atcoder");

pub const WINDOWS: &str = "x86_64-pc-windows-msvc";
const LINUX: &str = "x86_64-unknown-linux-gnu";

/// The name and the value of an environment variable.
pub type Variable = (&'static str, &'static str);

/// What a judge is known to compile.
#[derive(Clone, Copy, PartialEq)]
pub enum Takes {
    Unknown,
    NoRust,
    /// C, and perhaps Rust.
    C,
    /// Rust, in one of these editions.
    Rust(&'static [&'static str]),
}

pub const ANY_EDITION: &[&str] = &["2018", "2021", "2024"];

pub struct Site {
    /// Part of the name of its host.
    pub host: &'static str,
    /// What the names of its bins start with, before their number.
    pub prefixes: &'static [&'static str],
    /// The address of a problem, without its number.
    pub page: Option<&'static str>,
    pub takes: Takes,
    /// The version of its Rust, if that is known.
    pub rust: Option<&'static str>,
    /// The `--cfg` that it sets, or all that it may set, likeliest first.
    pub cfgs: &'static [Option<&'static str>],
    pub variable: Option<Variable>,
    pub target: Option<&'static str>,
    /// The most bytes that a source file may have.
    pub limit: usize,
    /// Whether it has proconio, itertools and other crates, if that is known.
    pub has_crates: Option<bool>,
}

impl Site {
    /// Only the host of the `link` counts, so `https://example.org/?from=atcoder.jp` is not AtCoder's.
    pub fn is_host_of(&self, link: &str) -> bool {
        let host = link.split(['/', '?', '#']).nth(2).unwrap_or_default();
        format!("//{host}").contains(self.host)
    }
}

pub const UNKNOWN: Site = Site {
    host: "",
    prefixes: &[],
    page: None,
    takes: Takes::Unknown,
    rust: None,
    cfgs: &[ONLINE_JUDGE, ATCODER, None],
    variable: None,
    target: None,
    limit: USUAL_LIMIT,
    has_crates: None,
};
/// Bare rustc on Linux.
const PLAIN: Site = Site { cfgs: &[None], target: Some(LINUX), has_crates: Some(false), ..UNKNOWN };
const RUST_2024: Site = Site { takes: Takes::Rust(&["2024"]), ..PLAIN };

pub static SITES: [Site; 10] = [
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
        // POJ states no limit. This is the limit in its software, PKU's JudgeOnline.
        limit: 30_000,
        ..UNKNOWN
    },
    // Each problem has its own limit. This is that of PT07A.
    Site { host: "spoj.com", prefixes: &["spoj"], takes: Takes::C, limit: 50_000, ..UNKNOWN },
    Site {
        host: "codeforces.com",
        prefixes: &["cf"],
        takes: Takes::Rust(&["2021", "2024"]),
        rust: Some("1.89"),
        cfgs: &[ONLINE_JUDGE],
        target: Some(WINDOWS),
        ..PLAIN
    },
    Site {
        host: "atcoder.jp",
        prefixes: &["abc", "arc", "agc"],
        rust: Some("1.89"),
        cfgs: &[ATCODER],
        variable: Some(("ATCODER", "1")),
        has_crates: Some(true),
        limit: 512 * 1024,
        ..RUST_2024
    },
    Site {
        host: "luogu.com",
        prefixes: &["luogu_p"],
        page: Some("https://www.luogu.com.cn/problem/P"),
        rust: Some("1.88"),
        variable: Some(("ONLINE_JUDGE", "luogu")),
        limit: 50_000,
        ..RUST_2024
    },
    Site { host: "yosupo.jp", rust: Some("1.94"), limit: 1 << 20, ..RUST_2024 },
    Site {
        host: "cses.fi",
        prefixes: &["cses"],
        page: Some("https://cses.fi/problemset/task/"),
        takes: Takes::Rust(&["2018", "2021"]),
        rust: Some("1.75"),
        cfgs: &[None, ONLINE_JUDGE],
        has_crates: None,
        limit: 128_000,
        ..PLAIN
    },
    Site {
        host: "kattis.com",
        rust: Some("1.85"),
        limit: 128 * 1024,
        takes: Takes::Rust(ANY_EDITION),
        ..PLAIN
    },
    Site {
        host: "loj.ac",
        prefixes: &["loj"],
        page: Some("https://loj.ac/p/"),
        takes: Takes::Rust(&["2018", "2021"]),
        cfgs: &[ONLINE_JUDGE],
        limit: 1 << 20,
        ..PLAIN
    },
];
