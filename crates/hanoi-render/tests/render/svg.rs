//! SVG images and animations.

use hanoi_render::{Format, Style, svg};
use proptest::prelude::*;
use roxmltree::{Document, Node};

use crate::support::{
    create_seeded_config, create_style, generate_solutions, print_window, select_window,
    solve_tower,
};

fn find_elements<'a>(document: &'a Document<'_>, tag_name: &str) -> Vec<Node<'a, 'a>> {
    document
        .descendants()
        .filter(|node| node.has_tag_name(tag_name))
        .collect()
}

/// For each disk of `image`, smallest first, its `transform` attribute in CSS syntax.
fn get_disk_transforms(image: &str) -> Vec<String> {
    let document = Document::parse(image).unwrap();
    let mut disks = find_elements(&document, "g");
    disks.sort_by_key(|disk| {
        disk.last_child()
            .unwrap()
            .text()
            .unwrap()
            .parse::<usize>()
            .unwrap()
    });
    let transforms = disks
        .iter()
        .map(|disk| disk.attribute("transform").unwrap());
    transforms
        .map(|transform| transform.replace(' ', "px,").replace(')', "px)"))
        .collect()
}

/// Whether every `fill` in `image` has equal red, green and blue components.
fn is_monochrome(image: &str) -> bool {
    let document = Document::parse(image).unwrap();
    let mut colors = document
        .descendants()
        .filter_map(|node| node.attribute("fill"));
    colors.all(|color| {
        let digits = &color[1..];
        digits == digits[..digits.len() / 3].repeat(3)
    })
}

#[test]
fn labels_are_escaped_as_xml_text() {
    let style = create_style("<script>,&amp;,]]>\"");
    let image = svg(&"[1][][]".parse().unwrap(), &style);
    let document = Document::parse(&image).unwrap();
    let texts = find_elements(&document, "text");
    let labels: Vec<_> = texts[..3].iter().map(|node| node.text().unwrap()).collect();
    assert_eq!(labels, style.labels.as_slice());
}

#[test]
fn longest_animation_has_keyframes_for_each_disk() {
    let solution = solve_tower(3, 13);
    let image = print_window(
        solution.window(0, 4096).unwrap(),
        &Format::Svg,
        &Style::default(),
    );
    assert_eq!(image.matches("@keyframes").count(), 13);
}

#[test]
fn window_without_moves_is_a_static_image() {
    let solution = solve_tower(3, 4);
    let style = create_style("x,y,z");
    let window = solution.window(5, 0).unwrap();
    let image = print_window(window, &Format::Svg, &style);
    assert_eq!(image, svg(&window.start(), &style));
    assert!(!image.contains("<style"));
}

#[test]
fn image_is_in_color_unless_monochrome_svg_is_set() {
    let solution = solve_tower(3, 4);
    for monochrome_svg in [false, true] {
        let style = Style {
            monochrome_svg,
            ..Style::default()
        };
        assert_eq!(
            is_monochrome(&svg(&solution.start(), &style)),
            monochrome_svg
        );
        assert_eq!(
            is_monochrome(&print_window(&solution, &Format::Svg, &style)),
            monochrome_svg
        );
    }
}

proptest! {
    #![proptest_config(create_seeded_config(60))]

    #[test]
    fn animation_moves_each_disk_between_its_static_coordinates(
        solution in generate_solutions(),
        offset: u128,
    ) {
        let style = Style::default();
        let window = select_window(&solution, offset, 40);
        let image = print_window(window, &Format::Svg, &style);
        let end = solution.position_after(window.skipped_move_count() + window.length());
        let transforms = get_disk_transforms(&image).into_iter().zip(get_disk_transforms(&svg(&end, &style)));
        for (size, (first, last)) in (1..).zip(transforms) {
            let first_keyframe = format!("-{size}{{0.0000%{{transform:{first}}}");
            let last_keyframe = format!("100.0000%{{transform:{last}}}}}");
            if let Some(keyframes) = image.lines().find(|line| line.contains(&first_keyframe)) {
                prop_assert!(keyframes.ends_with(&last_keyframe));
            } else {
                prop_assert_eq!(first, last);
            }
        }
    }
}
