#include "ui/cases/case_book.h"

#include "archive/archive.h"
#include "archive/cases.h"
#include "archive/database.h"
#include "ui/session/session.h"
#include "workflows/author.h"

#include <QCollator>

#include <atomic>

namespace stakeout::ui {

/// What one step leaves to the next. Only the worker touches it, but for the count.
struct CaseBook::WorkerState {
    QString openId;
    /// To be made current.
    QString wantedItem;
    std::atomic<int> readingsAskedFor = 0;

    /// With none open, it is the one that was last worked on.
    std::vector<Case> settleOpenCase(const archive::Archive& archive) {
        std::vector<Case> all = archive::cases(archive);
        if (std::ranges::count(all, openId, &Case::id) == 0) {
            openId = all.empty() ? QString() : all.front().id;
        }
        return all;
    }
};

CaseBook::CaseBook(Session& session) : m_session(session), m_state(std::make_shared<WorkerState>()) {
    connect(&session, &Session::archiveChanged, this, [this] {
        m_state = std::make_shared<WorkerState>();
        adopt({}, {});
    });
    for (const auto signal : {&Session::refreshed, &Session::footageChanged}) {
        connect(&session, signal, this, [this] { whenSettled({}); });
    }
}

const Case* CaseBook::open() const {
    const auto found = std::ranges::find(cases(), m_content.openId, &Case::id);
    return found == cases().end() ? nullptr : &*found;
}

void CaseBook::setCurrent(int position) {
    if (position >= 0 && position < std::ssize(entries()) && std::exchange(m_current, position) != position) {
        emit currentChanged();
    }
}

int CaseBook::nextUnreviewed() const {
    for (int ahead = 0; ahead < std::ssize(entries()); ++ahead) {
        if (const int position = (m_current + ahead) % int(entries().size()); !entries()[position].isReviewed()) {
            return position;
        }
    }
    return -1;
}

void CaseBook::openCase(const QString& id) {
    perform([id](archive::Archive&, WorkerState& state) { state.openId = id; });
}

void CaseBook::makeCase(std::function<void()> then) {
    perform(
        [](archive::Archive& archive, WorkerState& state) {
            state.openId = archive::putCase(archive, {.author = workflows::currentAuthor()}).id;
        },
        std::move(then));
}

void CaseBook::editCase(std::function<void(Case&)> edit) {
    perform([edit = std::move(edit), id = m_content.openId](archive::Archive& archive, WorkerState&) {
        archive::Transaction transaction(archive.database());
        Case edited = workflows::requireCaseWithId(archive, id);
        edit(edited);
        archive::putCase(archive, edited);
        transaction.commit();
    });
}

void CaseBook::add(ItemMaker make) {
    const auto sentence = std::make_shared<QString>();
    const auto step = [make = std::move(make), sentence](archive::Archive& archive, WorkerState& state) {
        archive::Transaction transaction(archive.database());
        const Case open = state.settleOpenCase(archive).empty()
                              ? archive::putCase(archive, {.author = workflows::currentAuthor()})
                              : workflows::requireCaseWithId(archive, state.openId);
        const QStringList added = workflows::addToCase(archive, open.id, make(archive));
        transaction.commit();
        state.wantedItem = added.value(0);
        *sentence = added.isEmpty() ? tr("That is in case %1 already.").arg(open.number)
                                    : tr("Added %n item(s) to case %1.", nullptr, int(added.size())).arg(open.number);
    };
    perform(step, [sentence, this] {
        if (!sentence->isEmpty()) {
            emit remarked(*sentence);
        }
    });
}

void CaseBook::editCurrent(ItemEdit edit, std::function<void()> then) {
    if (const workflows::CaseEntry* entry = currentEntry()) {
        perform(
            [edit = std::move(edit), item = entry->item](archive::Archive& archive, WorkerState&) {
                workflows::editCaseItem(archive, item, std::bind_front(edit, std::cref(archive)));
            },
            std::move(then));
    }
}

void CaseBook::removeCurrent() {
    const auto removed = std::make_shared<std::optional<CaseItem>>();
    const auto remove = [removed](const archive::Archive&, CaseItem& item) {
        *removed = item;
        item.isRemoved = true;
    };
    editCurrent(remove, [removed, this] {
        if (*removed) {
            m_removed.push_back(**removed);
            emit changed();
        }
    });
}

void CaseBook::restore() {
    if (canRestore()) {
        perform([item = m_removed.back()](archive::Archive& archive, WorkerState& state) {
            state.wantedItem = archive::putCaseItem(archive, item).id;
        });
        m_removed.pop_back();
    }
}

void CaseBook::whenSettled(std::function<void()> then) {
    perform({}, std::move(then));
}

// The reading is a task of its own, so that it follows a step that failed too.
void CaseBook::perform(Step step, std::function<void()> then) {
    if (!m_session.isOpen()) {
        return;
    }
    if (step) {
        m_session.writer().run(
            [step = std::move(step), state = m_state](archive::Archive& archive) { step(archive, *state); }, [] {});
    }
    using Reading = std::optional<std::pair<Content, QString>>;
    const auto read = [state = m_state, number = ++m_state->readingsAskedFor,
                       isAwaited = bool(then)](archive::Archive& archive) -> Reading {
        // Typing asks for one with each key.
        if (number != state->readingsAskedFor && !isAwaited) {
            return std::nullopt;
        }
        Content content{state->settleOpenCase(archive), state->openId, workflows::entriesOf(archive, state->openId)};
        QCollator collator(QLocale::English);
        collator.setNumericMode(true);
        std::ranges::sort(content.cases, collator, &Case::number);
        return std::pair(std::move(content), std::exchange(state->wantedItem, {}));
    };
    m_session.writer().run(read, [then = std::move(then), this](Reading reading) {
        if (reading) {
            adopt(std::move(reading->first), reading->second);
        }
        if (then) {
            then();
        }
    });
}

void CaseBook::adopt(Content content, const QString& wantedItem) {
    const auto currentId = [this] { return m_current < 0 ? QString() : currentEntry()->item.id; };
    const QString former = currentId();
    if (content.openId != m_content.openId) {
        m_removed.clear();
        m_current = 0;
    }
    m_content = std::move(content);
    const auto kept = std::ranges::find(entries(), wantedItem.isEmpty() ? former : wantedItem,
                                        [](const workflows::CaseEntry& entry) { return entry.item.id; });
    m_current = kept != entries().end() ? int(kept - entries().begin())
                                        : std::min(std::max(m_current, 0), int(entries().size()) - 1);
    emit changed();
    if (currentId() != former) {
        emit currentChanged();
    }
}

} // namespace stakeout::ui
