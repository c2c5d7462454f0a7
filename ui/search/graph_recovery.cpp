#include "ui/search/graph_recovery.h"

#include "query/query_file.h"
#include "scene/error.h"
#include "ui/marking/mark_book.h"
#include "ui/query/query_editor.h"
#include "ui/session/session.h"

#include <QCryptographicHash>
#include <QDir>
#include <QSettings>
#include <QStandardPaths>
#include <QUndoStack>

namespace stakeout::ui {

GraphRecovery::GraphRecovery(const Session& session, const MarkBook& book, QueryEditor& editor)
    : m_session(session), m_book(book), m_editor(editor) {
    m_writer.setMaxThreadCount(1);
    m_pause.setSingleShot(true);
    m_pause.setInterval(300);
    connect(&editor, &QueryEditor::edited, &m_pause, qOverload<>(&QTimer::start));
    connect(&book, &MarkBook::identified, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_pause, &QTimer::timeout, this, &GraphRecovery::keep);
    connect(&session, &Session::archiveChanged, this, &GraphRecovery::restore);
}

GraphRecovery::~GraphRecovery() {
    if (m_pause.isActive()) {
        keep();
    }
    m_writer.waitForDone();
}

QString GraphRecovery::fileFor(const QString& archivePath) {
    const QByteArray key = QCryptographicHash::hash(archivePath.toUtf8(), QCryptographicHash::Sha256).toHex().left(16);
    return QStandardPaths::writableLocation(QStandardPaths::AppDataLocation) + "/graphs/" + key + ".json";
}

void GraphRecovery::keep() {
    if (!m_session.isOpen()) {
        return;
    }
    m_writer.start([query = m_editor.query(), keptAs = m_book.isKept() ? m_book.query() : QString(),
                    path = fileFor(m_session.inventory().path)] {
        try {
            QDir().mkpath(QFileInfo(path).path());
            query::writeQueryFile(query, path);
            QSettings(path + ".origin", QSettings::IniFormat)
                .setValue("origin", QStringList{query.origin.file, keptAs});
        } catch (const Error& error) {
            qWarning("%s", error.what());
        }
    });
}

void GraphRecovery::restore() {
    QFile file(fileFor(m_session.inventory().path));
    if (!m_session.isOpen() || !m_editor.query().nodes.empty() || !file.open(QIODevice::ReadOnly)) {
        return;
    }
    try {
        // Not readQueryFile, which would name an unnamed graph after the file.
        query::Query query = query::queryFromJson(file.readAll(), file.fileName());
        const QStringList origin =
            QSettings(file.fileName() + ".origin", QSettings::IniFormat).value("origin").toStringList();
        query.origin = {origin.value(0), query.name.isEmpty() ? QString() : origin.value(1)};
        m_editor.setQuery(query);
        m_editor.undoStack()->clear();
    } catch (const Error& error) {
        qWarning("%s", error.what());
    }
}

} // namespace stakeout::ui
