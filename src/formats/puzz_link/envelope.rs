//! What stands round an address's body: its parameters, its kind, its flags and its size.

use crate::board::Shape;
use crate::front::shipped::{FAMILIES, Shipped};
use crate::limits;
use crate::text::{Line, Parsed, unknown};

const VARIANT: &str = "this is a variant, whose rules the address does not state";

pub struct Envelope<'a> {
    pub family: &'static Shipped,
    pub flags: &'a str,
    pub shape: Shape,
    pub body: &'a str,
    /// Whether a parameter follows the body, which shows that nothing of it was cut off.
    pub is_closed: bool,
}

/// The family of a kind. `_edit` and `_play` only pick a screen.
pub fn family(id: &str) -> Option<&'static Shipped> {
    let id = id.strip_suffix("_edit").or(id.strip_suffix("_play")).unwrap_or(id);
    FAMILIES.iter().find(|family| family.addresses.iter().any(|own| own.eq_ignore_ascii_case(id)))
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
        let family = family(id).ok_or_else(|| {
            if id.starts_with("pzprv3") {
                let error =
                    line.error(id, "this address holds a pzprv3 file, which puzzlec does not read");
                return error.help("open it on puzz.link, export its URL, and pass that");
            }
            let ids = FAMILIES.iter().filter_map(|family| family.addresses.first().copied());
            line.complain(id, unknown("kind of puzzle", id, &ids.collect::<Vec<_>>()))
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
        // The site reads no flag of an empty board.
        let flags = if body.is_empty() { "" } else { flags };
        Ok(Self { family, flags, shape, body, is_closed })
    }
}
