//! Reads JavaScript values as Rust ones.
//!
//! `serde-wasm-bindgen` does the other direction. Its reader prints an offending value, which links the
//! formatting of floats and the Unicode tables into the first screen. This one names only what was expected.

use std::fmt::{self, Display};

use js_sys::{Array, Object, Reflect, Uint8Array};
use serde::de::{self, DeserializeSeed, Deserializer, Expected, Unexpected, Visitor};
use wasm_bindgen::{JsCast, JsValue};

pub struct Incoming(pub JsValue);

#[derive(Debug)]
pub struct Mismatch(js_sys::TypeError);

type Result<T> = std::result::Result<T, Mismatch>;

impl From<Mismatch> for JsValue {
    fn from(mismatch: Mismatch) -> Self {
        mismatch.0.into()
    }
}

impl Display for Mismatch {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        out.write_str(&String::from(self.0.message()))
    }
}

impl std::error::Error for Mismatch {}

impl de::Error for Mismatch {
    fn custom<T: Display>(message: T) -> Self {
        Self(js_sys::TypeError::new(&message.to_string()))
    }

    fn invalid_type(_: Unexpected, wanted: &dyn Expected) -> Self {
        expected(wanted)
    }

    fn invalid_value(_: Unexpected, wanted: &dyn Expected) -> Self {
        expected(wanted)
    }
}

fn expected(wanted: &dyn Expected) -> Mismatch {
    de::Error::custom(format_args!("expected {wanted}"))
}

fn list(names: &[&str]) -> Array {
    names.iter().map(|name| JsValue::from_str(name)).collect()
}

impl Incoming {
    fn whole_number(&self, wanted: &dyn Expected) -> Result<i64> {
        let number = self.0.as_f64().filter(|&number| number as i64 as f64 == number);
        number.map(|number| number as i64).ok_or_else(|| expected(wanted))
    }

    fn text(&self, wanted: &dyn Expected) -> Result<String> {
        self.0.as_string().ok_or_else(|| expected(wanted))
    }

    fn items(self, wanted: &dyn Expected) -> Result<Items> {
        Ok(Items { array: self.0.dyn_into().map_err(|_| expected(wanted))?, next: 0 })
    }

    /// The name and then the value of each of these properties that is there.
    fn properties(self, names: &Array, wanted: &dyn Expected) -> Result<Items> {
        let object = Object::try_from(&self.0).ok_or_else(|| expected(wanted))?;
        let array = Array::new();
        for name in names.iter() {
            let value = Reflect::get(object, &name).unwrap_or_default();
            if !value.is_undefined() {
                array.push(&name);
                array.push(&value);
            }
        }
        Ok(Items { array, next: 0 })
    }
}

macro_rules! whole_numbers {
    ($($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
            let number = self.whole_number(&visitor)?;
            visitor.visit_i64(number)
        }
    )*};
}

impl<'de> Deserializer<'de> for Incoming {
    type Error = Mismatch;

    whole_numbers!(deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    whole_numbers!(deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    serde::forward_to_deserialize_any!(f32 f64 char str string identifier unit_struct tuple_struct);

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let text = self.text(&visitor)?;
        visitor.visit_string(text)
    }

    fn deserialize_ignored_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_unit<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        visitor.visit_unit()
    }

    fn deserialize_bool<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let flag = self.0.as_bool().ok_or_else(|| expected(&visitor))?;
        visitor.visit_bool(flag)
    }

    fn deserialize_bytes<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        self.deserialize_byte_buf(visitor)
    }

    fn deserialize_byte_buf<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let bytes = self.0.dyn_ref::<Uint8Array>().ok_or_else(|| expected(&visitor))?;
        visitor.visit_byte_buf(bytes.to_vec())
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        if self.0.is_null_or_undefined() { visitor.visit_none() } else { visitor.visit_some(self) }
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(self, _: &str, visitor: V) -> Result<V::Value> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let items = self.items(&visitor)?;
        visitor.visit_seq(items)
    }

    fn deserialize_tuple<V: Visitor<'de>>(self, _: usize, visitor: V) -> Result<V::Value> {
        self.deserialize_seq(visitor)
    }

    fn deserialize_struct<V: Visitor<'de>>(self, _: &str, fields: &[&str], visitor: V) -> Result<V::Value> {
        let properties = self.properties(&list(fields), &visitor)?;
        visitor.visit_map(properties)
    }

    /// Also the fields of a variant.
    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value> {
        let names = Object::try_from(&self.0).map(Object::keys).unwrap_or_default();
        let properties = self.properties(&names, &visitor)?;
        visitor.visit_map(properties)
    }

    /// A variant is its name, or an object with its name as the one property.
    fn deserialize_enum<V: Visitor<'de>>(self, _: &str, variants: &[&str], visitor: V) -> Result<V::Value> {
        let named = if self.0.is_string() {
            Items { array: Array::of1(&self.0), next: 0 }
        } else {
            self.properties(&list(variants), &visitor)?
        };
        visitor.visit_enum(de::value::MapAccessDeserializer::new(named))
    }
}

struct Items {
    array: Array,
    next: u32,
}

impl Items {
    fn take(&mut self) -> Option<Incoming> {
        self.next += 1;
        (self.next <= self.array.length()).then(|| Incoming(self.array.get(self.next - 1)))
    }
}

impl<'de> de::SeqAccess<'de> for Items {
    type Error = Mismatch;

    fn next_element_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        self.take().map(|item| seed.deserialize(item)).transpose()
    }
}

impl<'de> de::MapAccess<'de> for Items {
    type Error = Mismatch;

    fn next_key_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<Option<S::Value>> {
        de::SeqAccess::next_element_seed(self, seed)
    }

    fn next_value_seed<S: DeserializeSeed<'de>>(&mut self, seed: S) -> Result<S::Value> {
        seed.deserialize(self.take().unwrap_or(Incoming(JsValue::UNDEFINED)))
    }
}
