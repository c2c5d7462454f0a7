#pragma once

#include <QThreadPool>
#include <QTimer>

namespace stakeout::ui {

class MarkBook;
class QueryEditor;
class Session;

/// Keeps a copy of the graph on the canvas for each archive, so that neither closing nor a crash loses it.
class GraphRecovery : public QObject {
    Q_OBJECT

public:
    GraphRecovery(const Session& session, const MarkBook& book, QueryEditor& editor);
    ~GraphRecovery() override;

    /// Where the graph last drawn over an archive is kept.
    static QString fileFor(const QString& archivePath);

private:
    void keep();
    void restore();

    const Session& m_session;
    const MarkBook& m_book;
    QueryEditor& m_editor;
    QTimer m_pause;
    /// Writing waits for the disk.
    QThreadPool m_writer;
};

} // namespace stakeout::ui
