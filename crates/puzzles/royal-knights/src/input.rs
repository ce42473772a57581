//! The board, the knights and the orders: read and written.

use turnwise_core::prelude::*;

pub(crate) const SIDE: Quantity = Quantity::new(text!("side-l"), 3..=40);
pub(crate) const KNIGHTS: Quantity =
    Quantity::new(text!("knights-n"), 1..=30).counts(text!("knights"));
pub(crate) const ORDERS: Quantity =
    Quantity::new(text!("orders-q"), 1..=100).counts(text!("orders"));
pub(crate) const MOST_HEALTH: usize = 100;
const WAYS: Codes = Codes::new(0, &Direction::CLOCKWISE);

#[derive(Clone, Debug)]
pub(crate) struct Duel {
    pub(crate) board: Grid<Tile>,
    pub(crate) knights: Vec<Knight>,
    pub(crate) orders: Vec<Order>,
}

/// `tile as u8` is its number in the input.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Tile {
    Floor,
    Trap,
    Wall,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Knight {
    pub(crate) place: Rect,
    pub(crate) health: usize,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Order {
    /// An index of `knights`.
    pub(crate) knight: usize,
    pub(crate) way: Direction,
}

impl Duel {
    pub(crate) fn side(&self) -> usize {
        self.board.rows()
    }

    pub(crate) fn parse(scanner: &mut Scanner) -> Result<Self, InputError> {
        let side = scanner.quantity(SIDE)?;
        let knight_count = scanner.quantity(KNIGHTS)?;
        let order_count = scanner.quantity(ORDERS)?;
        let codes = scanner.grid(side, side, 0..=2_usize, text!("the-number"))?;
        let board = codes.map(|&code| [Tile::Floor, Tile::Trap, Tile::Wall][code]);

        let mut knights: Vec<Knight> = Vec::with_capacity(knight_count);
        for number in 1..=knight_count {
            let (spot, who) = (scanner.spot(), text!("knight-n", number));
            let corner = scanner.pos(side, side, who)?;
            let rows = scanner.number(1..=side - corner.row, text!("height-of", who))?;
            let cols = scanner.number(1..=side - corner.col, text!("width-of", who))?;
            let health = scanner.number(1..=MOST_HEALTH, text!("health-of", who))?;
            let place = Rect::new(corner, rows, cols);
            if let Some(wall) = place.cells().find(|&pos| board[pos] == Tile::Wall) {
                return Err(scanner.fault(spot, text!("covers-wall", who, wall)));
            }
            if let Some(other) = knights.iter().position(|other| other.place.overlaps(place)) {
                return Err(scanner.fault(spot, text!("overlaps", who, other = other + 1)));
            }
            knights.push(Knight { place, health });
        }

        let fields =
            [(1..=knight_count, text!("the-knight")), (WAYS.range(), text!("the-direction"))];
        let order = |[number, code]: [usize; 2]| Order { knight: number - 1, way: WAYS.way(code) };
        Ok(Self {
            board,
            knights,
            orders: scanner.items(order_count, text!("an-order"), fields, order)?,
        })
    }

    pub(crate) fn write(&self) -> String {
        let knight = |&Knight { place, health }| (place.corner, place.rows, place.cols, health);
        Writer::new()
            .line([self.side(), self.knights.len(), self.orders.len()])
            .grid(&self.board.map(|&tile| tile as u8))
            .lines(self.knights.iter().map(knight))
            .lines(self.orders.iter().map(|order| (order.knight + 1, WAYS.code(order.way))))
            .finish()
    }
}
