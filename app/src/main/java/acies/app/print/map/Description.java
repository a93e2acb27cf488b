package acies.app.print.map;

import static j2html.TagCreator.b;
import static j2html.TagCreator.span;
import static j2html.TagCreator.td;
import static j2html.TagCreator.text;
import static j2html.TagCreator.tr;

import acies.app.print.paper.Parts;
import acies.app.print.paper.Phrases;
import acies.engine.data.Node;
import acies.engine.data.Words;
import acies.engine.form.Field;
import acies.engine.form.Form;
import acies.record.library.Rulebook;
import acies.table.game.Rules;
import acies.table.scenario.Entry;
import j2html.tags.ContainerTag;
import j2html.tags.DomContent;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** What an army's file says of a unit, a leader or the whole army, in words. What is as usual goes unsaid. */
public final class Description {
    private static final Set<String> SHOWN_ELSEWHERE = Set.of("name", "bases", "figure");

    private Description() {}

    /** The start of its row in an order of battle: its mark, its name with these words, and its bases. */
    public static ContainerTag<?> row(Rulebook rulebook, Formation formation) {
        DomContent words = span(of(rulebook, formation)).withClass("quiet");
        return tr(
                td(formation.chip()).withClass("mark"),
                td(b(formation.name()), text(" "), words),
                Parts.figureCell(formation.isLeader() ? "" : formation.bases()));
    }

    public static String of(Rulebook rulebook, Formation formation) {
        Entry entry = formation.entry();
        if (entry == null) {
            return "";
        }
        Rules rules = rulebook.rules();
        return of(rulebook, formation.isLeader() ? rules.leaderForm() : rules.unitForm(), (Record) entry.spec());
    }

    public static String of(Rulebook rulebook, Form<?> form, Record spec) {
        Map<String, String> values = form.write(spec);
        List<String> words = new ArrayList<>();
        for (Field field : form.fields()) {
            String value = values.getOrDefault(field.key(), field.otherwise());
            if (!SHOWN_ELSEWHERE.contains(field.key()) && !value.equals(field.otherwise())) {
                words.add(words(rulebook, field, value));
            }
        }
        return Phrases.capital(String.join(", ", words));
    }

    private static String words(Rulebook rulebook, Field field, String value) {
        String key = Words.plain(field.key());
        return switch (field.kind()) {
            case FLAG -> Boolean.parseBoolean(value) ? key : (key.endsWith("ed") ? "un" : "no ") + key;
            case NUMBER, TEXT -> key + " " + value;
            case CHOICE -> {
                Node type = rulebook.data().get("troops", Map.of()).find(value);
                if (type == null) {
                    yield Words.plain(value);
                }
                String name = type.get("text", Words.plain(value)).text();
                yield field.key().equals("type") ? name : key + " " + name.toLowerCase(Locale.ROOT);
            }
        };
    }
}
