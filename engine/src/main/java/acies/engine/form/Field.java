package acies.engine.form;

import java.util.List;

/**
 * One key of a form.
 *
 * @param otherwise its value when left out, or empty
 * @param group the prefix of the optional part that it belongs to, such as {@code support}, or empty
 */
public record Field(
        String key,
        String about,
        Kind kind,
        List<String> options,
        int min,
        int max,
        boolean required,
        String otherwise,
        String group) {
    public enum Kind {
        FLAG,
        NUMBER,
        CHOICE,
        TEXT
    }
}
