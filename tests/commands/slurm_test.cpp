#include "tests/commands/terminal.h"

using namespace stakeout;

/// Against stand-ins for sbatch and squeue, which keep the queue in a file. tests/cluster has a trial on real Slurm.
class SlurmTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Terminal> m_site;

    static QString submit(const QString& archive = "a.stakeout") {
        return "PATH=$PWD/bin:$PATH STAKEOUT='" STAKEOUT_PROGRAM "' '" STAKEOUT_SLURM "' " + archive + " 2 footage";
    }

    qsizetype queued() const { return contentOf(m_site->path("queue")).count('\n'); }

private slots:
    void init() {
        m_site = std::make_unique<Terminal>();
        m_site->write("bin/sbatch", R"(#!/bin/sh
            for word; do case $word in --job-name=*) name=${word#*=} ;; esac; done
            echo >>count; id=$((100 + $(wc -l <count)))
            echo "$id $name" >>queue; echo "$id")");
        m_site->write("bin/squeue", R"(#!/bin/sh
            if [ -e down ]; then echo "Unable to contact slurm controller" >&2; exit 1; fi
            for word; do case $word in --name=*) names=${word#*=} ;; esac; done
            [ -z "$SQUEUE_PARTITION" ] || exit 0
            while read -r id name; do case ,$names, in *,$name,*) echo "$id" ;; esac; done <queue)");
        m_site->run("chmod +x bin/*; touch queue");
    }

    void aSecondRunWaitsForTheFirstToEnd() {
        m_site->run(submit() + "; touch a.stakeout.shards/1.done; ln -s . here");
        VERIFY_SAYS(m_site->refusal(submit()), "scancel 101 102");
        VERIFY_SAYS(m_site->refusal("SQUEUE_PARTITION=other " + submit("here/a.stakeout")), "scancel 101 102");
        m_site->run("sed -i 1d queue");
        VERIFY_SAYS(m_site->refusal(submit()), "scancel 102");
        QCOMPARE(queued(), 1);
        QVERIFY(QFileInfo::exists(m_site->path("a.stakeout.shards/1.done")));

        VERIFY_SAYS(m_site->run(": >queue; " + submit()), "job 103");
        QVERIFY(!QFileInfo::exists(m_site->path("a.stakeout.shards/1.done")));
    }

    void anotherArchiveIsNotHeldUp() {
        m_site->run(submit() + "; " + submit("elsewhere/a.stakeout"));
        QCOMPARE(queued(), 4);
    }

    void ofRunsStartedTogetherOneSubmits() {
        m_site->run("for run in 1 2 3 4; do " + submit() + " & done; wait");
        QCOMPARE(queued(), 2);
    }

    void nothingIsSubmittedIfTheQueueCannotBeRead() {
        VERIFY_SAYS(m_site->refusal("touch down; " + submit()), "Nothing was submitted");
        QCOMPARE(queued(), 0);
    }
};

STAKEOUT_TEST(SlurmTest)
#include "slurm_test.moc"
