package acies.app.cli;

import java.util.List;
import tools.jackson.databind.json.JsonMapper;

/**
 * What a command found: as data for {@code --json}, and as words.
 *
 * @param complaints for standard error, in either case
 */
record Answer(Object data, String text, int status, List<String> complaints) {
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    Answer(Object data, String text) {
        this(data, text, 0, List.of());
    }

    /** With any complaint, the command ends with this status. */
    Answer unless(List<String> wrongs, int failure) {
        return wrongs.isEmpty() ? this : new Answer(data, text, failure, wrongs);
    }

    static String json(Object data) {
        return JsonMapper.shared().writeValueAsString(data);
    }
}
