#include "ui/marking/mark_book.h"

#include "archive/archive.h"
#include "ui/session/session.h"
#include "workflows/author.h"
#include "workflows/queries.h"
#include "workflows/query_register.h"

namespace stakeout::ui {
namespace {

/// Applies the last edit of one stack and puts its inverse on the other. Returns where it was.
std::optional<Volume> travel(archive::Archive& archive, std::vector<workflows::MarkEdit>& from,
                             std::vector<workflows::MarkEdit>& to) {
    if (from.empty()) {
        return std::nullopt;
    }
    const workflows::MarkEdit edit = from.back();
    to.push_back(workflows::applyEdit(archive, edit));
    from.pop_back();
    return (edit.put.empty() ? edit.removed : edit.put).front().volume;
}

} // namespace

struct MarkBook::History {
    std::vector<workflows::MarkEdit> undo;
    std::vector<workflows::MarkEdit> redo;
    /// Once the archive has known the query, no edit makes it another.
    QString keptAs;
};

MarkBook::MarkBook(Session& session, QObject* parent)
    : QObject(parent), m_session(session), m_history(std::make_shared<History>()) {
    connect(&session, &Session::archiveChanged, this, &MarkBook::changeArchive);
    connect(&session, &Session::refreshed, this, [this] { whenSettled({}); });
}

void MarkBook::setQuery(const query::Query& query, bool isAnother) {
    const QString former = m_query.name;
    const query::QueryOrigin origin = m_query.origin;
    m_query = query;
    if (isAnother || query.name != former) {
        restart();
    } else {
        m_query.origin = origin;
    }
}

void MarkBook::claimName() {
    m_query.origin.keptAs = m_query.name;
    restart();
}

Mark MarkBook::blank(MarkPurpose purpose) {
    return {.purpose = purpose, .author = workflows::currentAuthor()};
}

void MarkBook::edit(workflows::MarkPlan plan, std::function<void()> then) {
    const auto step = [plan = std::move(plan)](archive::Archive& archive, History& history, const query::Query& query) {
        if (workflows::Marking marking = workflows::markUnder(archive, query, plan); !marking.undo.isEmpty()) {
            history.keptAs = marking.query;
            history.undo.push_back(std::move(marking.undo));
            history.redo.clear();
        }
        return std::nullopt;
    };
    perform(step, std::move(then));
}

void MarkBook::save(std::function<void()> then) {
    const auto step = [](archive::Archive& archive, History& history, const query::Query& query) {
        history.keptAs = workflows::saveQuery(archive, query);
        return std::nullopt;
    };
    perform(step, std::move(then));
}

void MarkBook::rememberFile(const QString& path) {
    perform([path](archive::Archive& archive, History&, const query::Query& query) {
        workflows::rememberQueryFile(archive, query, path);
        return std::nullopt;
    });
}

void MarkBook::undo() {
    perform([](archive::Archive& archive, History& history, const query::Query&) {
        return travel(archive, history.undo, history.redo);
    });
}

void MarkBook::redo() {
    perform([](archive::Archive& archive, History& history, const query::Query&) {
        return travel(archive, history.redo, history.undo);
    });
}

void MarkBook::whenSettled(std::function<void()> then) {
    perform([](archive::Archive&, History&, const query::Query&) { return std::nullopt; }, std::move(then));
}

// What a query is kept as in one archive says nothing about the next.
void MarkBook::changeArchive() {
    const QString& path = m_session.inventory().path;
    if (m_session.isOpen() && std::exchange(m_archivePath, path) != path) {
        m_query.origin.keptAs.clear();
    } else if (m_isKept) {
        m_query.origin.keptAs = m_keptAs;
    }
    restart();
}

void MarkBook::restart() {
    m_history = std::make_shared<History>(History{.keptAs = m_query.origin.keptAs});
    m_keptAs = m_query.name;
    m_isKept = m_isSaved = false;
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
        QString keptAs;
        bool isKept = false;
        bool isSaved = false;
        std::vector<Mark> marks;
    };
    const auto work = [step = std::move(step), history = m_history, query = m_query](archive::Archive& archive) {
        query::Query known = query;
        known.origin.keptAs = history->keptAs;
        Outcome outcome{step(archive, *history, known), history->keptAs};
        if (outcome.keptAs.isEmpty()) {
            const workflows::QueryRegister queries(archive);
            outcome.keptAs = queries.nameFor(known);
            history->keptAs = queries.has(outcome.keptAs) ? outcome.keptAs : QString();
        }
        outcome.isKept = !history->keptAs.isEmpty();
        outcome.isSaved = archive.savedQuery(outcome.keptAs).has_value();
        outcome.marks = archive.marks(outcome.keptAs);
        return outcome;
    };
    m_session.writer().run(work, [this, history = m_history, then = std::move(then)](Outcome outcome) {
        if (history != m_history) {
            return;
        }
        if (outcome.keptAs != m_keptAs || outcome.isKept != m_isKept) {
            m_keptAs = outcome.keptAs;
            m_isKept = outcome.isKept;
            emit identified();
        }
        // Marking may have saved the query.
        if (!std::exchange(m_isSaved, outcome.isSaved) && m_isSaved && !m_session.inventory().savedQuery(m_keptAs)) {
            m_session.refresh();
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

} // namespace stakeout::ui
