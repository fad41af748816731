"""OpenAI's Python SDK, and the habits of chat front ends."""

import base64
import json
import os
import threading
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from typing import Literal

import openai
import pytest
from pydantic import BaseModel

PHOTOS = Path(__file__).parents[1] / "resources/reference"
QUESTION = "How does apple scab spread?"
client = openai.OpenAI(base_url=f"{os.environ['SERVER']}/v1", api_key=os.environ["TOKEN"], max_retries=0)


def image(name="leaf.png", prefix="data:image/jpeg;base64,"):
    return {"type": "image_url", "image_url": {"url": prefix + base64.b64encode((PHOTOS / name).read_bytes()).decode()}}


def user(text, *images):
    return {"role": "user", "content": [{"type": "text", "text": text}, *images]}


def ask(*messages, **options):
    return client.chat.completions.create(model="foliar", messages=list(messages), **options)


def text(*messages, **options):
    return ask(*messages, **options).choices[0].message.content


def cases():
    return client.get(f"{os.environ['SERVER']}/api/cases", cast_to=object)["total"]


def test_a_stream_is_assembled_into_the_whole_answer_and_nothing_is_stored():
    before, messages = cases(), [user(QUESTION, image())]
    whole = ask(*messages)
    with client.chat.completions.stream(model="foliar", messages=messages, stream_options={"include_usage": True}) as s:
        streamed = s.get_final_completion()
    assert streamed.choices[0].message.content == whole.choices[0].message.content
    assert streamed.usage == whole.usage
    assert all(chunk.usage is None and chunk.choices for chunk in ask(user("Hello"), stream=True))
    assert cases() == before


def test_stops_and_limits():
    whole = text(user("Hello"))
    stop = whole[11:19]
    chunks = ask(user("Hello"), stop=[stop], stream=True)
    assert "".join(chunk.choices[0].delta.content or "" for chunk in chunks) == whole[:11]
    for name in ("max_tokens", "max_completion_tokens"):
        reply = ask(user("Hello"), **{name: 10})
        assert (reply.choices[0].finish_reason, reply.usage.completion_tokens) == ("length", 10)


def test_a_seed_repeats_a_sampled_answer():
    title = user("Give this chat a short title. USER: What is on my apple? ASSISTANT: It looks like apple scab.")
    sampled = [text(title, temperature=1, seed=seed) for seed in range(8)]
    assert sampled[:3] == [text(title, temperature=1, seed=seed) for seed in range(3)]
    assert len(set(sampled)) > 1
    assert all("Apple" in each and "Scab" in each for each in sampled)


class Candidate(BaseModel):
    condition: str
    probability: float


class Diagnosis(BaseModel):
    status: Literal["diagnosed", "uncertain", "unknown", "not_a_plant", "unusable"]
    crop: str | None
    candidates: list[Candidate]


class Invoice(BaseModel):
    total: float


def test_a_json_diagnosis_fits_a_schema_or_is_refused():
    messages = [user("What is this?", image())]
    reply = client.chat.completions.parse(model="foliar", messages=messages, response_format=Diagnosis)
    assert reply.choices[0].message.parsed.status == reply.foliar["diagnosis"]["status"]
    chunks = ask(*messages, response_format={"type": "json_object"}, stream=True)
    whole = json.loads("".join(chunk.choices[0].delta.content or "" for chunk in chunks))
    assert whole["candidates"] == reply.foliar["diagnosis"]["candidates"]
    with pytest.raises(openai.BadRequestError, match="total") as refusal:
        client.chat.completions.parse(model="foliar", messages=messages, response_format=Invoice)
    assert refusal.value.param == "response_format"


@pytest.mark.parametrize(
    "option",
    [{"n": 2}, {"logprobs": True}, {"logit_bias": {"1": 5}}, {"presence_penalty": 1}, {"tool_choice": "required"}],
)
def test_what_cannot_be_honoured_is_refused_by_name_before_a_stream_starts(option):
    with pytest.raises(openai.BadRequestError) as refusal:
        ask(user("Hello"), stream=True, **option)
    assert [refusal.value.param] == list(option)


def test_every_shape_of_history_is_read():
    call = {"id": "1", "type": "function", "function": {"name": "f", "arguments": "{}"}}
    answer = text(
        {"role": "system", "content": [{"type": "text", "text": "The farm is certified organic."}]},
        {"role": "user", "name": "a", "content": "Hello"},
        {"role": "assistant", "content": None, "tool_calls": [call]},
        {"role": "tool", "tool_call_id": "1", "content": "x"},
        {"role": "assistant", "content": [{"type": "refusal", "refusal": "No."}]},
        user("Which fungicides can I use on potato late blight?"),
        tools=[{"type": "function", "function": {"name": "f"}}],
        n=1,
        frequency_penalty=0,
        user="someone",
    )
    assert "certifier" in answer


def test_old_photos_trip_no_limit_and_the_latest_is_diagnosed():
    history = [user("And this?", *[image("half-clear.avif")] * 2), {"role": "assistant", "content": "I cannot say."}]
    for prefix in ("", "data:image/png;base64,"):
        latest = user("What is this?", image("leaf-p3-tiled-turned.heic", prefix))
        assert ask(*history * 10, latest).foliar["diagnosis"] == ask(latest).foliar["diagnosis"]


def test_a_front_ends_jobs_get_their_format_however_long_the_chat():
    chat = "\n".join(["USER: What is on my apple?\nASSISTANT: It looks like apple scab. Rake the leaves."] * 100)
    title = f'### Task:\nGenerate a concise title for the chat.\nJSON format: {{ "title": "..." }}\n{chat}'
    tags = f'### Task:\nGenerate 1-3 broad tags for the chat history.\nJSON format: {{ "tags": ["a"] }}\n{chat}'
    assert json.loads(text(user(title))) == {"title": "Apple Scab"}
    assert json.loads(text(user(tags))) == {"tags": ["Apple", "Scab"]}
    alone = {"role": "system", "content": f"Please generate a title of five words for this conversation.\n{chat}"}
    assert len(text(alone).split()) <= 5
    with pytest.raises(openai.BadRequestError) as refusal:
        ask(user("It has been a wet month. " * 200))
    assert refusal.value.code == "context_length_exceeded"


def test_errors_are_the_sdks_own():
    with pytest.raises(openai.AuthenticationError):
        client.with_options(api_key="wrong").models.list()
    with pytest.raises(openai.NotFoundError):
        client.models.retrieve("another")
    with pytest.raises(openai.NotFoundError):
        client.embeddings.create(model="foliar", input="x")


def test_an_address_is_never_fetched():
    seen = []

    class Handler(BaseHTTPRequestHandler):
        def handle(self):
            seen.append(self.client_address)

    with HTTPServer(("127.0.0.1", 0), Handler) as mock:
        threading.Thread(target=mock.serve_forever, daemon=True).start()
        address = f"http://127.0.0.1:{mock.server_port}/leaf.jpg"
        with pytest.raises(openai.BadRequestError, match="data URL"):
            ask(user("What is this?", {"type": "image_url", "image_url": {"url": address}}))
        schema = {"type": "json_schema", "json_schema": {"name": "x", "schema": {"$ref": address}}}
        with pytest.raises(openai.BadRequestError, match="outside"):
            ask(user("Hello"), response_format=schema)
        mock.shutdown()
    assert not seen
