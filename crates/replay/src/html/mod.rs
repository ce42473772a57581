//! One HTML file that needs nothing else.

mod pack;

use html_escape::encode_safe as escaped;
use turnwise_core::{Lang, Text};

use crate::Replay;

/// The files share one scope, each using those before it.
const SCRIPT: &str = concat!(
    include_str!("../../page/unpack.js"),
    include_str!("../../page/paint.js"),
    include_str!("../../page/board.js"),
    include_str!("../../page/player.js"),
);

/// A page of text sections, and perhaps a replay below them. Whatever is given to it stays text.
pub struct Page {
    title: String,
    lang: Lang,
    sections: String,
    player: String,
}

impl Page {
    /// A page with nothing but a title.
    pub fn new(title: &str, lang: Lang) -> Self {
        Self {
            title: escaped(title).into_owned(),
            lang,
            sections: String::new(),
            player: String::new(),
        }
    }

    /// Adds a heading, with lines below it that are shown as they are.
    pub fn add_section(&mut self, heading: &str, lines: &[String]) {
        let body = if lines.is_empty() {
            String::new()
        } else {
            format!("<pre>\n{}</pre>", escaped(&lines.join("\n")))
        };
        self.sections +=
            &format!("<section class=\"card\"><h2>{}</h2>{body}</section>\n", escaped(heading));
    }

    /// Sets the replay.
    pub fn set_replay(&mut self, replay: &Replay) {
        let word = |en, ko| Text::new(en, ko).get(self.lang);
        self.player = format!(
            include_str!("../../page/player.html"),
            summary = escaped(&replay.summary()),
            data = pack::pack(replay),
            script = SCRIPT,
            first = word("First frame", "처음"),
            back = word("Previous frame", "이전 장면"),
            play = word("Play or pause", "재생/일시정지"),
            next = word("Next frame", "다음 장면"),
            last = word("Last frame", "마지막"),
            frame = word("Frame", "장면"),
            turn = word("Turn", "턴"),
            speed = word("Speed", "속도"),
            zoom_out = word("Zoom out", "축소"),
            zoom_in = word("Zoom in", "확대"),
            theme = word("Light or dark", "밝게/어둡게"),
            parting = word("Where they part", "달라지는 장면"),
            keys = word(
                "Keys: ← → frame, Shift with them turn, space play, + − zoom. Point at a cell or tap it to read it.",
                "단축키: ← → 장면, Shift를 함께 누르면 턴, space 재생, + − 확대/축소. 칸을 가리키거나 누르면 내용이 보입니다.",
            ),
            no_script =
                word("The replay needs JavaScript.", "리플레이를 보려면 JavaScript가 필요합니다."),
        );
    }

    /// The whole file.
    pub fn to_html(&self) -> String {
        format!(
            include_str!("../../page/page.html"),
            lang = Text::new("en", "ko").get(self.lang),
            title = self.title,
            style = include_str!("../../page/page.css"),
            sections = self.sections,
            player = self.player,
        )
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text() {
        let markup = "</pre></title><script>{style}&amp;";
        let mut page = Page::new(markup, Lang::English);
        page.add_section(markup, &[markup.to_owned()]);
        let html = page.to_html();
        assert!(!html.contains("<script"));
        assert_eq!(html.matches("&lt;script&gt;{style}&amp;amp;").count(), 4);
    }
}
