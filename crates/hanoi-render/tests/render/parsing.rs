//! Parsing of labels, templates and format names.

use hanoi_render::{Format, LabelError, Labels, Template, TemplateError};

#[test]
fn invalid_labels_are_rejected() {
    let long_label = "é".repeat(33);
    for (text, expected) in [
        ("A,B", LabelError::InvalidCount(2)),
        ("A, ,C", LabelError::Empty(2)),
        ("A,B,\u{200b}", LabelError::Empty(3)),
        ("A,B\t,C", LabelError::ControlCharacter("B\t".into())),
        (
            "A,B,C\u{202e}",
            LabelError::ControlCharacter("C\u{202e}".into()),
        ),
        ("Straße,B, STRASSE", LabelError::Duplicate("STRASSE".into())),
        (
            &format!("{long_label},B,C"),
            LabelError::TooLong(long_label.clone()),
        ),
    ] {
        assert_eq!(text.parse::<Labels>(), Err(expected));
    }
}

#[test]
fn label_list_is_not_split_at_commas() {
    assert_eq!(Labels::new(["a,b", "c"]), Err(LabelError::InvalidCount(2)));
    assert_eq!(
        Labels::new(["a,b", "c", "d"]),
        Err(LabelError::Comma("a,b".into()))
    );
}

#[test]
fn label_error_escapes_control_characters() {
    let error = Labels::new(["A", "B", "\x1b[2J"]).unwrap_err();
    assert_eq!(
        error.to_string(),
        r"label `\u{1b}[2J` contains a control character"
    );
}

#[test]
fn invalid_templates_are_rejected() {
    for (text, expected) in [
        ("{form}", TemplateError::UnknownField("form".into())),
        ("{from", TemplateError::UnmatchedBrace('{')),
        ("{to}}", TemplateError::UnmatchedBrace('}')),
    ] {
        assert_eq!(text.parse::<Template>(), Err(expected));
    }
}

#[test]
fn template_segments_display_as_their_source_text() {
    let text = "{{{step}}} {disk}{from}-{to} {state}";
    let template: Template = text.parse().unwrap();
    let displayed: String = template
        .segments()
        .iter()
        .map(ToString::to_string)
        .collect();
    assert_eq!(displayed, text);
}

#[test]
fn format_names_round_trip() {
    for format in Format::ALL {
        assert_eq!(format.to_string().parse(), Ok(format));
    }
}

#[test]
fn unknown_format_error_lists_the_names() {
    assert_eq!(
        "template".parse::<Format>().unwrap_err().to_string(),
        "unknown format `template`; expected one of columns, picture, moves, poles, calls, steps, json, svg"
    );
}
