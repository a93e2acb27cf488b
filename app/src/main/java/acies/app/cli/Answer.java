package acies.app.cli;

import tools.jackson.databind.json.JsonMapper;

/** What a command found: as data for {@code --json}, and as words. */
record Answer(Object data, String text, int status) {
    static final int FAILED = 1;
    static final int BAD_INPUT = 2;

    Answer(Object data, String text) {
        this(data, text, 0);
    }

    static String json(Object data) {
        return JsonMapper.shared().writeValueAsString(data);
    }
}
