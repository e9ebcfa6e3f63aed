"use client";

import { Button } from "@/components/ui/button";
import { Page, TopBar } from "@/components/ui/page";

export default function ErrorPage({ retry }: { retry: () => void }) {
  return (
    <>
      <TopBar />
      <Page
        title="The candle guttered"
        lead="Vigil couldn't show this page just now. Anything that you were writing is kept."
      >
        <Button look="primary" onClick={retry}>
          Try again
        </Button>
      </Page>
    </>
  );
}
