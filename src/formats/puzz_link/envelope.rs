//! What stands round an address's body: its parameters, its kind, its flags and its size.

use super::kinds::{self, Genre, KINDS};
use crate::board::Shape;
use crate::limits;
use crate::text::{Line, Parsed, quote, unknown};

const VARIANT: &str = "this is a variant, whose rules the address does not state";

pub struct Envelope<'a> {
    pub kind: &'static Genre,
    /// Whether the flag `d` asks for the old codes.
    pub is_old: bool,
    pub shape: Shape,
    pub body: &'a str,
    /// Whether a parameter follows the body, which shows that nothing of it was cut off.
    pub is_closed: bool,
}

impl<'a> Envelope<'a> {
    pub fn read(line: &Line, address: &'a str) -> Parsed<Self> {
        let (page, path) = address.split_once('?').unwrap_or(("", address));
        if ["kanpen.net", "geocities", "xrea.com"].iter().any(|host| page.contains(host)) {
            return Err(line
                .error(page, "this site's addresses have another layout")
                .remark("open it on puzz.link"));
        }
        let path = path.split('#').next().unwrap_or(path);
        // Parameters such as `type=player` may stand on either side of the puzzle.
        let mut parts = path.split(['&', '?']);
        let is_variant = |part: &&str| part.split('=').next() == Some("variant");
        if let Some(part) = parts.clone().find(is_variant) {
            return Err(line.error(part, VARIANT));
        }
        let is_parameter =
            |part: &str| part.split('/').next().is_some_and(|start| start.contains('='));
        let path = parts.find(|part| !is_parameter(part)).unwrap_or(path);
        let is_closed = parts.next().is_some();
        let (id, mut rest) = path.split_once('/').unwrap_or((path, &path[path.len()..]));
        let kind = kinds::find(id).ok_or_else(|| {
            if id.starts_with("pzprv3") {
                let error =
                    line.error(id, "this address holds a pzprv3 file, which puzzlec does not read");
                return error.help("open it on puzz.link, export its URL, and pass that");
            }
            line.complain(
                id,
                unknown("kind of puzzle", id, &KINDS.each_ref().map(|kind| kind.ids[0])),
            )
        })?;
        let mut piece = || {
            let piece;
            (piece, rest) = rest.split_once('/').unwrap_or((rest, &rest[rest.len()..]));
            piece
        };
        let mut columns = piece();
        if columns.starts_with("v:") {
            return Err(line.error(columns, VARIANT));
        }
        let has_flags = columns.starts_with(|sign: char| sign.is_ascii_alphabetic());
        let flags = if has_flags { std::mem::replace(&mut columns, piece()) } else { "" };
        let side = |text: &str| {
            let is_number = text.bytes().all(|byte| byte.is_ascii_digit()) && !text.is_empty();
            let side = is_number.then(|| text.parse().unwrap_or(usize::MAX).min(limits::CELLS + 1));
            side.filter(|&side| side > 0).ok_or_else(|| {
                line.error(address, "this address has no size")
                    .remark("expected KIND/COLUMNS/ROWS/…")
            })
        };
        let shape = Shape { columns: side(columns)?, rows: side(piece())? };
        let body = rest.strip_suffix('/').unwrap_or(rest);
        if let Some(flag) =
            flags.matches(|flag| kind.refused.contains(flag)).next().filter(|_| !body.is_empty())
        {
            return Err(line
                .error(
                    flag,
                    format!("the flag {} changes the rules of {}", quote(flag), kind.family),
                )
                .remark("puzzlec does not read that variant"));
        }
        Ok(Self { kind, is_old: flags.contains('d'), shape, body, is_closed })
    }
}
