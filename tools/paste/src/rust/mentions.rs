//! The names that a piece of code mentions, read off its tokens so that macros count too.

use proc_macro2::{Delimiter, Spacing, TokenStream, TokenTree};

/// The segments of a path such as `nim::outcome`.
pub type Path = Vec<String>;

#[derive(Default)]
pub struct Mentions {
    pub paths: Vec<Path>,
    /// Names that may be methods or associated constants.
    pub members: Vec<String>,
    /// The arguments of each macro call, with the macro's name.
    pub macro_calls: Vec<(String, Vec<TokenTree>)>,
}

pub fn is_punct(token: Option<&TokenTree>, wanted: char) -> bool {
    matches!(token, Some(TokenTree::Punct(punct)) if punct.as_char() == wanted)
}

/// Whether `tokens` starts with `::`.
pub fn starts_with_colons(tokens: &[TokenTree]) -> bool {
    let joint = matches!(tokens.first(), Some(TokenTree::Punct(punct)) if punct.spacing() == Spacing::Joint);
    joint && is_punct(tokens.first(), ':') && is_punct(tokens.get(1), ':')
}

/// Whether `tokens` ends with `::`.
pub fn ends_with_colons(tokens: &[TokenTree]) -> bool {
    starts_with_colons(&tokens[tokens.len().saturating_sub(2)..])
}

/// The length in tokens of the doc comment that `tokens` starts with, if it does.
pub fn doc_length(tokens: &[TokenTree]) -> Option<usize> {
    let length = 2 + usize::from(is_punct(tokens.get(1), '!'));
    let TokenTree::Group(attribute) = tokens.get(length - 1)? else {
        return None;
    };
    let is_doc =
        matches!(attribute.stream().into_iter().next()?, TokenTree::Ident(name) if name == "doc");
    (is_punct(tokens.first(), '#') && is_doc).then_some(length)
}

/// Calls `visit` with the tokens before and from each token, at any depth. A doc comment
/// counts as one token.
pub fn walk(stream: TokenStream, visit: &mut impl FnMut(&[TokenTree], &[TokenTree])) {
    let tokens: Vec<TokenTree> = stream.into_iter().collect();
    let mut at = 0;
    while at < tokens.len() {
        visit(&tokens[..at], &tokens[at..]);
        if let TokenTree::Group(group) = &tokens[at] {
            walk(group.stream(), visit);
        }
        at += doc_length(&tokens[at..]).unwrap_or(1);
    }
}

impl Mentions {
    pub fn of(stream: TokenStream) -> Mentions {
        let mut mentions = Mentions::default();
        walk(stream, &mut |before, rest| mentions.note(before, rest));
        mentions
    }

    fn note(&mut self, before: &[TokenTree], rest: &[TokenTree]) {
        let name = match &rest[0] {
            TokenTree::Ident(name) => name.to_string(),
            TokenTree::Literal(literal) => return self.note_format_arguments(&literal.to_string()),
            _ => return,
        };
        let after_dot = is_punct(before.last(), '.') && !is_punct(before.iter().nth_back(1), '.');
        let called = matches!(rest.get(1), Some(TokenTree::Group(group)) if group.delimiter() == Delimiter::Parenthesis);
        if let (true, Some(TokenTree::Group(arguments))) = (is_punct(rest.get(1), '!'), rest.get(2))
        {
            self.macro_calls.push((name.clone(), arguments.stream().into_iter().collect()));
        }
        if after_dot {
            self.members.extend((called || starts_with_colons(&rest[1..])).then_some(name));
        } else if ends_with_colons(before) {
            let last = !starts_with_colons(&rest[1..]) || is_punct(rest.get(3), '<');
            self.members.extend(last.then_some(name));
        } else if !matches!(before.last(), Some(TokenTree::Ident(keyword)) if keyword == "fn") {
            let linked = rest[1..].chunks_exact(3).map_while(|link| match &link[2] {
                TokenTree::Ident(next) if starts_with_colons(link) => Some(next.to_string()),
                _ => None,
            });
            self.paths.push(std::iter::once(name).chain(linked).collect());
        }
    }

    /// `"{LIMIT}"` mentions `LIMIT`.
    fn note_format_arguments(&mut self, literal: &str) {
        for argument in literal.split('{').skip(1).filter_map(|rest| rest.split('}').next()) {
            let names = argument.split(|letter: char| !letter.is_alphanumeric() && letter != '_');
            self.paths.extend(names.map(|name| vec![name.to_string()]));
        }
    }
}
