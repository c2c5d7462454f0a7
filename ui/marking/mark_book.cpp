#include "ui/marking/mark_book.h"

#include "archive/archive.h"
#include "ui/session/session.h"
#include "workflows/author.h"

namespace stakeout {
namespace {

/// Applies the last edit of one stack and puts its inverse on the other. Returns where it was.
std::optional<Volume> travel(Archive& archive, std::vector<MarkEdit>& from, std::vector<MarkEdit>& to) {
    if (from.empty()) {
        return std::nullopt;
    }
    const MarkEdit edit = from.back();
    to.push_back(applyEdit(archive, edit));
    from.pop_back();
    return (edit.put.empty() ? edit.removed : edit.put).front().volume;
}

} // namespace

struct MarkBook::History {
    std::vector<MarkEdit> undo;
    std::vector<MarkEdit> redo;
};

MarkBook::MarkBook(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_history(std::make_shared<History>()) {
    connect(&session, &Session::archiveChanged, this, &MarkBook::restart);
    connect(&session, &Session::refreshed, this, [this] { whenSettled({}); });
}

void MarkBook::setQuery(const QString& name) {
    if (std::exchange(m_query, name) != name) {
        restart();
    }
}

Mark MarkBook::blank(MarkPurpose purpose) const {
    return {.query = m_query, .purpose = purpose, .author = currentAuthor()};
}

void MarkBook::edit(Plan plan) {
    perform([plan = std::move(plan), query = m_query](Archive& archive, History& history) {
        if (MarkEdit inverse = applyEdit(archive, plan(archive.marks(query))); !inverse.isEmpty()) {
            history.undo.push_back(std::move(inverse));
            history.redo.clear();
        }
        return std::nullopt;
    });
}

void MarkBook::undo() {
    perform([](Archive& archive, History& history) { return travel(archive, history.undo, history.redo); });
}

void MarkBook::redo() {
    perform([](Archive& archive, History& history) { return travel(archive, history.redo, history.undo); });
}

void MarkBook::whenSettled(std::function<void()> then) {
    perform([](Archive&, History&) { return std::nullopt; }, std::move(then));
}

void MarkBook::restart() {
    m_history = std::make_shared<History>();
    m_marks.clear();
    emit changed();
    whenSettled({});
}

void MarkBook::perform(Step step, std::function<void()> then) {
    if (!m_session.isOpen()) {
        return;
    }
    struct Outcome {
        std::optional<Volume> revisited;
        std::vector<Mark> marks;
    };
    const auto work = [step = std::move(step), history = m_history, query = m_query](Archive& archive) {
        return Outcome{step(archive, *history), archive.marks(query)};
    };
    m_session.writer().run(work, [this, history = m_history, then = std::move(then)](Outcome outcome) {
        if (history != m_history) {
            return;
        }
        if (outcome.marks != m_marks) {
            m_marks = std::move(outcome.marks);
            emit changed();
        }
        if (outcome.revisited) {
            emit revisited(*outcome.revisited);
        }
        if (then) {
            then();
        }
    });
}

} // namespace stakeout
