-- One script serves SQLite and PostgreSQL. Times are milliseconds since 1970. Never edit a released script: add one.

CREATE TABLE users (
    id TEXT PRIMARY KEY,
    name TEXT NOT NULL UNIQUE,
    admin BOOLEAN NOT NULL,
    token_hash TEXT UNIQUE,
    created BIGINT NOT NULL
);

-- Owns the cases that are made while there are no accounts. Nobody can sign in as it.
INSERT INTO users VALUES ('', '', TRUE, NULL, 0);

-- From `status` on, the columns repeat the turns, so that a list reads no other table.
CREATE TABLE cases (
    id TEXT PRIMARY KEY,
    owner TEXT NOT NULL REFERENCES users (id),
    title TEXT,
    fields TEXT NOT NULL,
    created BIGINT NOT NULL,
    updated BIGINT NOT NULL,
    status TEXT,
    finding TEXT,
    cover TEXT,
    opening TEXT,
    words TEXT
);

CREATE INDEX cases_by_owner ON cases (owner, updated, id);

CREATE TABLE turns (
    case_id TEXT NOT NULL REFERENCES cases (id) ON DELETE CASCADE,
    id TEXT NOT NULL,
    place INTEGER NOT NULL,
    created BIGINT NOT NULL,
    question TEXT NOT NULL,
    reply TEXT NOT NULL,
    cancelled BOOLEAN NOT NULL,
    verdict TEXT,
    judged_after INTEGER,
    PRIMARY KEY (case_id, id)
);

CREATE TABLE photos (
    id TEXT PRIMARY KEY,
    case_id TEXT NOT NULL,
    turn_id TEXT NOT NULL,
    place INTEGER NOT NULL,
    encoder TEXT NOT NULL,
    sighting TEXT NOT NULL,
    thumbnail BYTEA NOT NULL,
    jpeg BYTEA NOT NULL,
    FOREIGN KEY (case_id, turn_id) REFERENCES turns (case_id, id) ON DELETE CASCADE
);

CREATE INDEX photos_by_turn ON photos (case_id, turn_id, place);

CREATE TABLE imports (
    name TEXT PRIMARY KEY,
    digest TEXT NOT NULL,
    file TEXT NOT NULL,
    date TEXT NOT NULL,
    facts INTEGER NOT NULL,
    content BYTEA NOT NULL
);
