//! Names for the characters that are printed on keys. The font has only ASCII, so others are spelt out.

/// The characters of Latin-1 that keyboards have on keys of their own.
#[rustfmt::skip]
const SPELT: &[(char, &str)] = &[
    ('ä', "A umlaut"), ('ë', "E umlaut"), ('ö', "O umlaut"), ('ü', "U umlaut"), ('ß', "Sharp S"),
    ('á', "A acute"), ('é', "E acute"), ('í', "I acute"), ('ó', "O acute"), ('ú', "U acute"),
    ('à', "A grave"), ('è', "E grave"), ('ì', "I grave"), ('ò', "O grave"), ('ù', "U grave"),
    ('å', "A ring"), ('æ', "AE"), ('ø', "O slash"), ('ð', "Eth"), ('þ', "Thorn"),
    ('ç', "C cedilla"), ('ñ', "N tilde"), ('õ', "O tilde"), ('ô', "O circumflex"),
    ('´', "Acute"), ('¨', "Umlaut"), ('§', "Section"), ('½', "Half"), ('²', "Squared"),
    ('º', "Ordinal"), ('¡', "Inverted !"), ('¿', "Inverted ?"), ('«', "<<"),
];

/// A letter is named in capitals. Keyboards for other alphabets also have the US letters printed on
/// them, so their characters need no name.
pub fn name(character: char) -> Option<&'static str> {
    const ASCII: &str = r##"!"#$%&'()*+,-./0123456789:;<=>?@ABCDEFGHIJKLMNOPQRSTUVWXYZ[\]^_`{|}~"##;
    let small = character.to_lowercase().next()?;
    let spelt = SPELT.iter().find(|&&(own, _)| own == small).map(|&(_, name)| name);
    spelt.or(ASCII.matches(character.to_ascii_uppercase()).next())
}
