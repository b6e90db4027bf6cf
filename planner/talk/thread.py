"""Keeps a conversation in its trip's checkpoint thread, in namespaces of its own."""

import asyncio
from collections.abc import Sequence
from typing import Any

from langchain_core.runnables import RunnableConfig
from langgraph.checkpoint.base import (
    BaseCheckpointSaver,
    ChannelVersions,
    Checkpoint,
    CheckpointMetadata,
    CheckpointTuple,
    empty_checkpoint,
)
from langgraph.checkpoint.sqlite.aio import AsyncSqliteSaver

from planner.talk.graph import LAST_STEP, TalkState, Work, build_graph
from planner.talk.memory import Memory
from planner.talk.turn import Answer, Turn
from planner.trip.conversation import Conversation, Message

STATE = "talk"  # one checkpoint: the graph's latest
TRANSCRIPT = "transcript"  # a small checkpoint for each turn, which only showing the history reads
MOST_STEPS = 40


def _within(namespace: str, config: RunnableConfig) -> RunnableConfig:
    return RunnableConfig(configurable=config["configurable"] | {"checkpoint_ns": namespace})


class _InNamespace(BaseCheckpointSaver[str]):
    """LangGraph puts every root graph in the empty namespace, and the planning graph has that one."""

    def __init__(self, saver: AsyncSqliteSaver) -> None:
        super().__init__(serde=saver.serde)
        self._saver = saver

    async def aget_tuple(self, config: RunnableConfig) -> CheckpointTuple | None:
        found = await self._saver.aget_tuple(_within(STATE, config))
        return found and found._replace(config=_within("", found.config), parent_config=None)

    async def aput(
        self,
        config: RunnableConfig,
        checkpoint: Checkpoint,
        metadata: CheckpointMetadata,
        new_versions: ChannelVersions,
    ) -> RunnableConfig:
        return _within("", await self._saver.aput(_within(STATE, config), checkpoint, metadata, new_versions))

    async def aput_writes(
        self, config: RunnableConfig, writes: Sequence[tuple[str, Any]], task_id: str, task_path: str = ""
    ) -> None:
        """A turn that is cut short is never resumed, so what its steps wrote is not kept."""

    def get_next_version(self, current: str | None, channel: None) -> str:
        return self._saver.get_next_version(current, channel)


class Talks:
    """The caller lets only one turn at a time run on a trip."""

    def __init__(self, saver: AsyncSqliteSaver) -> None:
        self._saver = saver
        self._graph = build_graph(_InNamespace(saver))

    async def run(self, turn: Turn) -> None:
        config = _config(turn.trip.id)
        turn.memory = TalkState.model_validate((await self._graph.aget_state(config)).values).memory
        try:
            await self._graph.ainvoke(TalkState(memory=turn.memory), config, context=Work(turn), durability="exit")
        except BaseException:
            # A change may have been made by now, and the history must say so.
            turn.take_up(turn.memory.active or "guide")
            turn.pending = None
            turn.say(Answer("Stopped."))
            await asyncio.shield(self._keep(turn.trip.id, turn.exchange, turn.remembered()))
            raise
        await asyncio.shield(self._keep(turn.trip.id, turn.exchange))

    async def conversation(self, id: str) -> Conversation:
        turns = [each async for each in self._saver.alist(_within(TRANSCRIPT, _config(id)))]
        return Conversation(messages=[m for each in reversed(turns) for m in each.checkpoint["channel_values"]["said"]])

    async def restore(self, id: str, conversation: Conversation) -> None:
        await self._keep(id, conversation.messages, Memory().with_messages(conversation.messages))

    async def _keep(self, id: str, messages: Sequence[Message], memory: Memory | None = None) -> None:
        if memory:
            await self._graph.aupdate_state(_config(id), {"memory": memory}, as_node=LAST_STEP)
        page = empty_checkpoint()
        page["channel_values"] = {"said": [each.model_dump(mode="json", exclude_defaults=True) for each in messages]}
        await self._saver.aput(_within(TRANSCRIPT, _config(id)), page, {}, {})
        async with self._saver.lock:
            await self._saver.conn.execute(
                "DELETE FROM checkpoints WHERE thread_id = ?1 AND checkpoint_ns = ?2 AND checkpoint_id <"
                " (SELECT max(checkpoint_id) FROM checkpoints WHERE thread_id = ?1 AND checkpoint_ns = ?2)",
                (id, STATE),
            )
            # The trip may have been deleted while the assistants were answering.
            await self._saver.conn.execute(
                "DELETE FROM checkpoints WHERE thread_id = ?1 AND NOT EXISTS (SELECT 1 FROM trips WHERE id = ?1)", (id,)
            )
            await self._saver.conn.commit()


def _config(id: str) -> RunnableConfig:
    return {"configurable": {"thread_id": id}, "recursion_limit": MOST_STEPS}
