//! A case of any game as compact bytes. The page also keeps its cases in this form, and never looks inside them.

use gridstep_core::InputError;
use gridstep_core::bytes::{ByteReader, CRC, put};
use gridstep_core::item::InputItem;
use gridstep_core::limits::MAX_SIZE;
use gridstep_core::traits::Packing;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::{Case, GameId, with_case, with_game};

impl Case {
    pub fn write_bytes(&self, out: &mut Vec<u8>) {
        put(out, self.dimensions().rows.into());
        with_case!(self, typed => typed.pack(out));
    }

    pub fn read_bytes(game: GameId, reader: &mut ByteReader) -> Result<Self, InputError> {
        reader.count_case()?;
        let size = reader.number()?;
        if !(1..=MAX_SIZE.into()).contains(&size) {
            return Err(InputError::OutOfRange { item: InputItem::SIZE, min: 1, max: MAX_SIZE.into() });
        }
        with_game!(game, G => G::unpack(size as u16, reader).map(Self::from))
    }

    /// A checksum of some cases. A program's recorded path starts with it, so that the path is dropped after an edit.
    pub fn fingerprint(cases: &[Self]) -> [u8; 4] {
        let mut bytes = Vec::new();
        cases.iter().for_each(|case| case.write_bytes(&mut bytes));
        CRC.checksum(&bytes).to_le_bytes()
    }

    /// Returns the bytes of a case with its game in front, so that they can be read on their own.
    pub fn pack(&self) -> Vec<u8> {
        let mut out = vec![self.game() as u8];
        self.write_bytes(&mut out);
        out
    }

    pub fn unpack(bytes: &[u8]) -> Result<Self, InputError> {
        let mut reader = ByteReader::new(bytes);
        Self::read_bytes(reader.one_of(&GameId::ALL)?, &mut reader)
    }
}

impl Serialize for Case {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(&self.pack())
    }
}

impl<'de> Deserialize<'de> for Case {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Packed;

        impl de::Visitor<'_> for Packed {
            type Value = Case;

            fn expecting(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.write_str("a packed case")
            }

            fn visit_bytes<E: de::Error>(self, bytes: &[u8]) -> Result<Case, E> {
                Case::unpack(bytes).map_err(|_| E::custom("not a packed case"))
            }
        }

        deserializer.deserialize_bytes(Packed)
    }
}
