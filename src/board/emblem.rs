//! The ways in which a symbol can be drawn.

use super::Step;

#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Emblem {
    /// As its name.
    Name,
    /// The cell stays as it is, or its lines tell all.
    Nothing,
    Shade,
    /// Shading that is rounded where its group ends.
    Ship,
    /// Shading that runs along the line of a named clue.
    Mercury,
    /// The half of the cell that has the corner which lies this way.
    Half(Step),
    Star,
    Lamp,
    Mine,
    Tent,
    BlackStone,
    WhiteStone,
    Crown,
    Sun,
    Moon,
    Waves,
    Triangle,
    Cross,
    Plus,
    Minus,
    Bar,
}

impl Emblem {
    pub const ALL: [(&str, Self); 24] = [
        ("text", Self::Name),
        ("blank", Self::Nothing),
        ("shade", Self::Shade),
        ("ship", Self::Ship),
        ("mercury", Self::Mercury),
        ("upper left", Self::Half((-1, -1))),
        ("upper right", Self::Half((-1, 1))),
        ("lower left", Self::Half((1, -1))),
        ("lower right", Self::Half((1, 1))),
        ("star", Self::Star),
        ("lamp", Self::Lamp),
        ("mine", Self::Mine),
        ("tent", Self::Tent),
        ("black stone", Self::BlackStone),
        ("white stone", Self::WhiteStone),
        ("crown", Self::Crown),
        ("sun", Self::Sun),
        ("moon", Self::Moon),
        ("waves", Self::Waves),
        ("triangle", Self::Triangle),
        ("cross", Self::Cross),
        ("plus", Self::Plus),
        ("minus", Self::Minus),
        ("bar", Self::Bar),
    ];

    pub fn is_shading(self) -> bool {
        matches!(self, Self::Shade | Self::Ship | Self::Mercury)
    }

    /// Whether it is a little picture, which a mark can have too.
    pub fn is_figure(self) -> bool {
        !self.is_shading() && !matches!(self, Self::Name | Self::Nothing)
    }
}
